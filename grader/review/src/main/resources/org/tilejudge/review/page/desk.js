// Forms, keys and notes, on every screen. The scripts of the desk are served as one module.
const words = document.body.dataset;
const one = selector => document.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const parsed = html => new DOMParser().parseFromString(html, "text/html");

// Each stores what has been typed, and resolves to whether all of it is on disk.
const flushes = new Map();
const keyActions = new Map();

async function isAllSaved() {
  return (await Promise.all([...flushes.values()].map(flush => flush()))).every(Boolean);
}

function showNote(text) {
  const note = one("#note");
  note.textContent = text;
  note.hidden = !text;
  clearTimeout(showNote.timer);
  showNote.timer = setTimeout(() => { note.hidden = true; }, 4000 + 60 * text.length);
}

function showFault(form, text, actions) {
  if (form.hidden) {
    showNote(text);
    return;
  }
  const fault = element("p", { className: "fault-note", role: "alert", textContent: text + "\n" });
  for (const [label, onclick] of actions) {
    fault.append(element("button", { type: "button", textContent: label, onclick }));
  }
  form.append(fault);
  fault.scrollIntoView({ block: "nearest" });
}

// Shows the screen as it is now. A student's files stay as they are, unless they are others by now.
async function loadAgain(note) {
  const fresh = one("#panel") && parsed(await fetch(location.href).then(answer => answer.text(), () => ""));
  if (fresh && fresh.querySelector("#tree")?.textContent === one("#tree").textContent) {
    words.rubric = fresh.body.dataset.rubric;
    all(".judged[open]").forEach(part => fresh.getElementById(part.id)?.setAttribute("open", ""));
    one("#panel").replaceChildren(...fresh.querySelector("#panel").childNodes);
    document.dispatchEvent(new Event("panel"));
    showNote(note);
  } else {
    sessionStorage.note = note;
    words.leaving = "";
    location.reload();
  }
}

// Resolves to the answer once the server has stored the form, or to nothing after showing why it hasn't.
async function send(form, again, submitter) {
  const body = new URLSearchParams(new FormData(form, submitter));
  form.querySelector(".fault-note")?.remove();
  let answer;
  try {
    answer = await (await fetch(form.getAttribute("action"), { method: "POST", body })).json();
  } catch {
    showFault(form, words.unreachable, [[words.tryAgain, again]]);
    return null;
  }
  if (answer.error) {
    const keepMine = () => {
      form.elements.seen.value = answer.seen;
      again();
    };
    const dropMine = () => {
      if (form.matches(".line-form")) {
        form.remove();
      }
      loadAgain("");
    };
    const otherwise = form.matches(".mark, .line-form") ? [[words.dropMine, dropMine]] : [];
    showFault(form, answer.error, answer.seen ? [[words.seeTheirs, dropMine], [words.keepMine, keepMine]] : otherwise);
    return null;
  }
  for (const fresh of parsed(answer.live).body.children) {
    document.getElementById(fresh.id)?.replaceWith(fresh.cloneNode(true));
  }
  return answer;
}

async function decide(form, submitter) {
  if (form.ariaBusy === "true") {
    return;
  }
  form.ariaBusy = "true";
  heldKeys ??= [];
  const slow = setTimeout(() => showNote(words.working), 600);
  const answer = await isAllSaved() && await send(form, () => decide(form, submitter), submitter);
  clearTimeout(slow);
  if (one("#note").textContent === words.working) {
    showNote("");
  }
  if (answer?.next) {
    sessionStorage.note = answer.note;
    location.assign(answer.next);
  } else if (answer && await isAllSaved()) {
    await loadAgain(answer.note);
  }
  form.ariaBusy = "false";
  const held = heldKeys ?? [];
  heldKeys = null;
  if (answer) {
    held.forEach(pressAgain);
  }
}

// Keys that come while a decision is on its way wait for the panel that it brings.
let heldKeys = null;

function pressAgain({ key, shiftKey, ctrlKey, metaKey }) {
  const isUnhandled = document.activeElement.dispatchEvent(
    new KeyboardEvent("keydown", { key, shiftKey, ctrlKey, metaKey, bubbles: true, cancelable: true }));
  const field = document.activeElement;
  if (isUnhandled && field.matches("textarea, input:not([type=checkbox])")) {
    if (key === "Enter" && field.matches("input")) {
      field.form.requestSubmit();
    } else if (key.length === 1 || key === "Enter") {
      field.setRangeText(key === "Enter" ? "\n" : key, field.selectionStart, field.selectionEnd, "end");
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }
}

document.addEventListener("submit", event => {
  if (!event.defaultPrevented && !("plain" in event.target.dataset)) {
    event.preventDefault();
    decide(event.target, event.submitter);
  }
});

// No link leaves a screen before its marks are on disk.
document.addEventListener("click", async event => {
  const link = event.target.closest("a[href]:not([download], [target])");
  if (link && !event.defaultPrevented && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    words.leaving = "";
    if (await isAllSaved()) {
      location.assign(link.href);
    } else {
      delete words.leaving;
    }
  }
});

function onKey(event) {
  if (event.defaultPrevented || event.isComposing || one("dialog[open]")) {
    return;
  }
  if (heldKeys && !event.ctrlKey && !event.metaKey && !event.altKey) {
    heldKeys.push(event);
    event.preventDefault();
    return;
  }
  const target = event.target;
  const isTyping = target.matches("textarea, select, input:not([type=checkbox])");
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
  const key = event.key === "Enter" && (event.ctrlKey || event.metaKey) ? "n" : isPlain && !isTyping && event.key;
  if (event.key === "Escape") {
    target.blur();
    isAllSaved();
  } else if (key && !((key === "Enter" || key === " ") && target.matches("a, button, summary, input"))) {
    // A key that was meant for this student mustn't act while the next is on the way, nor repeat unseen.
    const isLate = "leaving" in words && key.length === 1;
    const control = all("[data-key]").find(each => each.dataset.key === key);
    const action = control ? () => event.repeat || control.click() : keyActions.get(key);
    if (isLate || (action && action(event) !== false)) {
      event.preventDefault();
    }
  }
}

document.addEventListener("keydown", onKey);
addEventListener("pageshow", () => delete words.leaving);
one("#show-keys").addEventListener("click", () => one("#keys").showModal());
one("#note").addEventListener("click", () => showNote(""));
showNote(sessionStorage.note ?? "");
sessionStorage.note = "";
