// A problem's editor. The draft lives on the server. This browser keeps a copy only until the server has it, so that
// nothing is lost without a connection or a sign-in, and nothing is left behind on a shared machine.

import { follow, parse, serverTime } from "/script.js";

const QUIET_MILLIS = 1500;
const RETRY_MILLIS = 5000;

const form = document.getElementById("editor");
const status = document.getElementById("draft");
const refused = document.getElementById("refused");
const file = document.getElementById("file");
const unchoose = document.getElementById("unchoose");
const draftPath = `${form.getAttribute("action")}/draft`;

const editor = CodeMirror.fromTextArea(document.getElementById("source"), {
  mode: "text/x-java",
  theme: "page",
  lineNumbers: true,
  indentUnit: 4,
  matchBrackets: true,
  screenReaderLabel: document.getElementById("source-label").textContent,
  extraKeys: {
    Tab: () => editor.execCommand(editor.somethingSelected() ? "indentMore" : "insertSoftTab"),
    "Shift-Tab": "indentLess",
    Esc: () => file.focus(),
    "Ctrl-Enter": () => document.getElementById("run")?.click(),
    "Cmd-Enter": () => document.getElementById("run")?.click(),
  },
});

// What the server is known to have.
let saved = editor.getValue();
let saving = Promise.resolve();
let nextSave;

// A browser may refuse its storage, and the server's copy still works then.
function stored(use) {
  try {
    return use(localStorage, form.dataset.draft);
  } catch {
    return null;
  }
}

const readCopy = () => stored((storage, key) => JSON.parse(storage.getItem(key)));

// Unlike setValue, it keeps the cursor's place and can be undone by itself.
function replaceText(text) {
  editor.changeGeneration(true);
  editor.replaceRange(text, { line: 0, ch: 0 }, { line: editor.lineCount() });
  editor.changeGeneration(true);
}

async function save() {
  const source = editor.getValue();
  if (source !== saved) {
    const body = new FormData();
    body.set("as", form.elements.as.value);
    body.set("source", source);
    const response = await fetch(draftPath, { method: "POST", body, signal: AbortSignal.timeout(4 * RETRY_MILLIS) });
    await response.text();
    if (!response.ok) {
      throw new Error(response.statusText);
    }
    saved = source;
  }
  if (readCopy()?.source === saved) {
    stored((storage, key) => storage.removeItem(key));
  }
  if (editor.getValue() === saved) {
    status.textContent = `${status.dataset.saved} ${status.dataset.help}`;
  }
}

// One at a time, so that an older text never arrives after a newer one.
function saveAfter(millis) {
  clearTimeout(nextSave);
  nextSave = setTimeout(() => {
    saving = saving.then(save).catch(() => {
      status.textContent = status.dataset.kept;
      saveAfter(RETRY_MILLIS);
    });
  }, millis);
}

// Takes over what was typed in another tab or on another device, unless there is unsaved work here.
async function catchUp() {
  await saving;
  const before = saved;
  const response = await fetch(draftPath);
  const draft = await response.json();
  const untouched = saved === before && editor.getValue() === saved;
  if (untouched && String(draft.owner) === form.elements.as.value && draft.source !== saved) {
    saved = draft.source;
    replaceText(draft.source);
  }
}

async function run(button) {
  editor.save();
  const body = new FormData(form);
  body.set(button.name, button.value);
  const response = await fetch(button.formAction, { method: "POST", body, redirect: "manual" });
  if (response.type !== "opaqueredirect") {
    return parse(await response.text()).querySelector("main [role=alert].sentence")?.textContent ?? form.dataset.offline;
  }
  await follow();
  document.getElementById("trial").scrollIntoView({ block: "nearest" });
  return "";
}

function showChoice() {
  unchoose.hidden = file.files.length === 0;
  form.classList.toggle("sends-file", !unchoose.hidden);
}

editor.on("changes", () => {
  stored((storage, key) => storage.setItem(key, JSON.stringify({ source: editor.getValue(), time: serverTime() })));
  status.textContent = status.dataset.help;
  saveAfter(QUIET_MILLIS);
});

form.addEventListener("submit", async (event) => {
  if (event.submitter?.name === "on") {
    event.preventDefault();
    refused.textContent = await run(event.submitter).catch(() => form.dataset.offline);
    refused.hidden = refused.textContent === "";
  } else {
    // Beside the submission and not before it, since that may be racing the end.
    saveAfter(0);
  }
});

for (const button of document.querySelectorAll("#starters button")) {
  button.addEventListener("click", () => {
    if (editor.getValue().trim() === "" || confirm(button.dataset.replace)) {
      replaceText(button.value);
      editor.focus();
    }
  });
}

file.addEventListener("change", showChoice);
unchoose.addEventListener("click", () => {
  file.value = "";
  file.dispatchEvent(new Event("change"));
});
addEventListener("focus", () => catchUp().catch(() => {}));
document.addEventListener("visibilitychange", () => saveAfter(0));

document.getElementById("starters").hidden = false;
status.textContent = status.dataset.help;
showChoice();

// Of two texts the later one is shown, and Undo brings the other back.
const copy = readCopy();
if (copy && copy.source !== saved) {
  replaceText(copy.source);
  if (copy.time < Number(form.dataset.saved)) {
    replaceText(saved);
  }
} else if (copy) {
  saveAfter(0);
}
