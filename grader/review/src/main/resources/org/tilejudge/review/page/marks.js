// The marks of manual parts, which are saved as they change.
const PAUSE_IN_TYPING = 1500;
const MOST_OFFERS = 6;

function saveAsItChanges(form) {
  const output = form.querySelector("output");
  const state = () => JSON.stringify([...new FormData(form)].filter(([name]) => name !== "seen"));
  let stored = state();
  let turn = Promise.resolve(true);
  let timer;
  let isTypingPoints = false;

  async function store() {
    const sent = state();
    // Half a number is no mark. Leaving its field saves again.
    if (sent === stored || isTypingPoints) {
      return true;
    }
    output.value = words.saving;
    const answer = await send(form, save);
    output.value = answer && sent === state() ? words.saved : "";
    if (!answer) {
      stored = null;
      return false;
    }
    stored = sent;
    form.elements.seen.value = answer.seen;
    if (answer.rubric !== Number(words.rubric)) {
      showNote(words.rubricChanged);
    }
    return store();
  }

  // One request at a time, so that each has seen the one before.
  function save() {
    clearTimeout(timer);
    isTypingPoints = false;
    return turn = turn.then(store);
  }

  form.addEventListener("change", save);
  form.elements.points.addEventListener("blur", () => isTypingPoints && save());
  form.addEventListener("input", event => {
    output.value = "";
    isTypingPoints = event.target.name === "points";
    clearTimeout(timer);
    if (event.target.name === "comment") {
      timer = setTimeout(save, PAUSE_IN_TYPING);
    }
  });
  form.addEventListener("submit", event => {
    event.preventDefault();
    // Its only button confirms a mark that hasn't changed.
    stored = event.submitter ? null : stored;
    document.activeElement.blur();
    save();
  });
  addEventListener("beforeunload", event => {
    if (form.isConnected && state() !== stored && !("leaving" in words)) {
      event.preventDefault();
    }
  });
  flushes.set(form.elements.part.value, save);
}

let earlierComments;

// Offers the earlier comments that have all the words of the line being typed.
function offerComments(box) {
  const list = element("ul", { className: "offers", role: "listbox", hidden: true });
  let chosen = -1;
  box.after(list);

  function choose(index) {
    chosen = index;
    [...list.children].forEach((offer, at) => { offer.ariaSelected = String(at === chosen); });
  }

  function take(text) {
    box.value = box.value.slice(0, box.value.lastIndexOf("\n") + 1) + text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  async function refresh() {
    earlierComments ??= fetch(words.comments).then(answer => answer.json()).then(json => json.comments, () => []);
    const earlier = await earlierComments;
    const lines = box.value.split("\n");
    const typed = lines.at(-1).toLowerCase().split(" ");
    list.replaceChildren(...earlier
      .filter(text => !lines.includes(text) && typed.every(word => text.toLowerCase().includes(word)))
      .slice(0, MOST_OFFERS)
      .map(text => element("li", { role: "option", textContent: text, title: text })));
    list.hidden = !list.firstChild || document.activeElement !== box;
    choose(-1);
  }

  box.addEventListener("focus", refresh);
  box.addEventListener("input", refresh);
  // Later, or what lies below would move from under a click.
  box.addEventListener("blur", () => setTimeout(() => { list.hidden ||= document.activeElement !== box; }, 200));
  list.addEventListener("mousedown", event => {
    event.preventDefault();
    take(event.target.textContent);
  });
  box.addEventListener("keydown", event => {
    const isOffering = !list.hidden && !event.isComposing && !box.value.includes("\n", box.selectionStart);
    if (isOffering && event.key === "ArrowDown") {
      choose(Math.min(chosen + 1, list.children.length - 1));
    } else if (isOffering && event.key === "ArrowUp" && chosen >= 0) {
      choose(chosen - 1);
    } else if (isOffering && event.key === "Enter" && chosen >= 0) {
      take(list.children[chosen].textContent);
    } else {
      return;
    }
    event.preventDefault();
  });
}

let activeId;

function activate(part) {
  activeId = part.id;
  all(".manual").forEach(each => each.classList.toggle("active", each === part));
}

function typeIn(field) {
  field.closest("details")?.setAttribute("open", "");
  field.focus();
  return field;
}

// The keys go to the part that had them, or else to the first without a mark.
function setUpParts() {
  const parts = all(".manual");
  for (const part of parts) {
    saveAsItChanges(part.querySelector(".mark"));
    offerComments(part.querySelector("[data-offers]"));
    part.addEventListener("focusin", () => activate(part));
  }
  activate(parts.find(part => part.id === activeId)
    ?? parts.find(part => part.querySelector(".earned b").textContent === "–")
    ?? parts[0]);
}

if (one(".manual")) {
  const inActive = selector => one(".manual.active").querySelector(selector);
  setUpParts();
  document.addEventListener("panel", setUpParts);
  // Without a rubric, a digit starts the points. Where no item has the key 0, it marks work that has none of them.
  for (const key of "1234567890QWERTYUIOPASDFGHJKLZXCVBNM") {
    keyActions.set(key, event => {
      if (/\d/.test(key) && !inActive("[data-tick]")) {
        typeIn(inActive(".mark [name=points]")).select();
        return false;
      }
      if (key === "0" && !inActive('[data-tick="0"]') && !inActive(".mark .item:not(.fault) :checked")) {
        inActive(".mark [name=points]").value = "0";
        return inActive(".mark").requestSubmit();
      }
      return event.repeat || (/\d/.test(key) || event.shiftKey) && inActive(`[data-tick="${key}"]`)?.click();
    });
  }
  keyActions.set("p", () => typeIn(inActive(".mark [name=points]")).select());
  keyActions.set("c", () => {
    const box = typeIn(inActive("[data-offers]"));
    box.selectionStart = box.value.length;
  });
  keyActions.set("a", () => typeIn(inActive(".add [name=text]")));
  keyActions.set("m", () => {
    activate(one(".manual.active + .manual") ?? one(".manual"));
    one(".manual.active").scrollIntoView({ block: "nearest" });
  });
}

if (one("#override")) {
  keyActions.set("o", () => typeIn(one("#override select")));
}
