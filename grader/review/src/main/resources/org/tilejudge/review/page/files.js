// A student's files: reports in a frame, and sources with comments on their lines.
if (one("#files")) {
  const shown = one("#shown");
  const student = one("#files").dataset.student;
  let current;
  let halfPages;

  const frameOf = () => shown.querySelector("iframe");
  const isPdf = () => current?.dataset.kind === "pdf";

  function showFrame(hash) {
    const frame = element("iframe", { title: current.title });
    if (!isPdf()) {
      // Nothing runs in it, so it may be of our origin, and then our keys reach it.
      frame.setAttribute("sandbox", "allow-same-origin allow-downloads");
      frame.addEventListener("load", () => frame.contentDocument?.addEventListener("keydown", onKey));
    }
    frame.src = current.href + hash;
    shown.replaceChildren(frame);
  }

  // The browser's viewer can't be scrolled from here, only opened at a place. A page is about 800 points high.
  const showPdf = () => showFrame(`#page=${1 + (halfPages >> 1)}&view=FitH${halfPages % 2 ? ",400" : ""}&navpanes=0`);

  async function showSource() {
    const link = current;
    const page = await fetch(`${link.href}&student=${student}`).then(answer => answer.text(), () => "");
    const source = parsed(page).querySelector("#source, .outcome");
    if (link === current) {
      shown.replaceChildren(source ?? element("p", { textContent: words.unreachable }));
      highlight(shown);
    }
  }

  async function show(link) {
    if (!link || !await saveLineComment()) {
      return;
    }
    current = link;
    all("#tree .file").forEach(each => each === link ? each.setAttribute("aria-current", "true") : each.removeAttribute("aria-current"));
    link.scrollIntoView({ block: "nearest" });
    one("#viewer > header").hidden = false;
    one("#file-name").textContent = link.title;
    one("#download").href = link.href.replace(/\?as=\w+/, "?as=download");
    if (link.dataset.kind === "source") {
      await showSource();
      shown.scrollTop = 0;
    } else {
      halfPages = 0;
      isPdf() ? showPdf() : showFrame("");
    }
  }

  function showNext(selector, step) {
    const links = all(`#tree ${selector}`).filter(link => !link.closest("details:not([open])"));
    const place = links.indexOf(current);
    return show(links.at(place < 0 ? 0 : (place + step) % links.length));
  }

  function scroll(pages) {
    if (isPdf()) {
      halfPages = Math.max(0, halfPages + Math.sign(pages));
      showPdf();
    } else {
      (frameOf()?.contentWindow ?? shown).scrollBy(0, pages * shown.clientHeight);
    }
  }

  function goToLine(line, block = "nearest") {
    all(".line.current", shown).forEach(each => each.classList.remove("current"));
    line?.classList.add("current");
    line?.scrollIntoView({ block });
  }

  const lineNumbered = number => shown.querySelector(`.line[data-line="${Number(number)}"]`);

  // Steps from the current line, or from the first in sight if that has been scrolled away.
  function stepLine(step) {
    const view = shown.getBoundingClientRect();
    const lines = all(".line", shown);
    const inSight = lines.filter(line => {
      const box = line.getBoundingClientRect();
      return box.bottom > view.top && box.top < view.bottom;
    });
    const line = inSight.find(each => each.matches(".current"));
    lines.length > 0 ? goToLine(line ? lines[lines.indexOf(line) + step] ?? line : inSight[0]) : scroll(step / 8);
  }

  async function showSourceAgain() {
    const top = shown.scrollTop;
    const number = shown.querySelector(".line.current")?.dataset.line;
    await showSource();
    shown.scrollTop = top;
    goToLine(lineNumbered(number));
  }

  const remarkOn = number => shown.querySelector(`.code .remark[data-line="${Number(number)}"]`);
  let saving = Promise.resolve(true);

  async function storeLineComment() {
    const form = shown.querySelector(".line-form");
    const box = form?.elements.comment;
    if (form && box.value.trim() !== box.defaultValue && !await send(form, saveLineComment)) {
      return false;
    }
    if (form) {
      await showSourceAgain();
      earlierComments = undefined;
    }
    return true;
  }

  function saveLineComment() {
    return saving = saving.then(storeLineComment);
  }

  async function commentOn(number) {
    if (!student || !await saveLineComment() || !lineNumbered(number)) {
      return;
    }
    const line = lineNumbered(number);
    const form = one("#line-form").content.firstElementChild.cloneNode(true);
    const fields = form.elements;
    fields.seen.value = one("#source").dataset.seen;
    fields.attempt.value = current.dataset.attempt;
    fields.file.value = current.dataset.path;
    fields.line.value = number;
    fields.code.value = line.querySelector("code").textContent.slice(0, 2000);
    fields.comment.defaultValue = remarkOn(number)?.textContent ?? "";
    remarkOn(number)?.remove();
    goToLine(line);
    line.after(form);
    offerComments(fields.comment);
    form.addEventListener("submit", event => {
      event.preventDefault();
      saveLineComment();
    });
    fields.comment.addEventListener("keydown", event => {
      const isDone = event.key === "Escape" || (event.key === "Enter" && !event.shiftKey && !event.ctrlKey && !event.metaKey);
      if (isDone && !event.defaultPrevented && !event.isComposing) {
        event.preventDefault();
        fields.comment.blur();
        saveLineComment();
      }
    });
    fields.comment.focus();
    fields.comment.selectionStart = fields.comment.value.length;
  }

  flushes.set("#source", saveLineComment);
  document.addEventListener("panel", () => shown.querySelector("#source") && !shown.querySelector(".line-form") && showSourceAgain());
  addEventListener("beforeunload", event => {
    if (shown.querySelector(".line-form") && !("leaving" in words)) {
      event.preventDefault();
    }
  });

  one("#tree").addEventListener("click", event => {
    const link = event.target.closest(".file");
    if (link) {
      event.preventDefault();
      link.blur();
      show(link);
    }
  });
  shown.addEventListener("click", event => {
    const place = event.target.closest(".code .number, .code .remark")?.closest("[data-line]");
    if (place) {
      commentOn(place.dataset.line);
    }
  });
  one("#panel").addEventListener("click", async event => {
    const fields = event.target.closest(".show-line")?.form.elements;
    if (fields) {
      await show(all("#tree .source").find(link => link.dataset.path === fields.file.value));
      goToLine(lineNumbered(fields.line.value), "center");
    }
  });

  // The browser's PDF viewer keeps all keys once it has been clicked.
  const tellWhoHasKeys = () => { one("#frame-has-keys").hidden = !(isPdf() && document.activeElement === frameOf()); };
  addEventListener("blur", () => setTimeout(tellWhoHasKeys));
  addEventListener("focus", () => setTimeout(tellWhoHasKeys));
  one("#panel").addEventListener("pointerenter", () => document.activeElement === frameOf() && shown.focus());

  keyActions.set("r", () => showNext(".report", 1));
  keyActions.set("f", () => showNext(".source", 1));
  keyActions.set("]", () => showNext(".root .file", 1));
  keyActions.set("[", () => showNext(".root .file", -1));
  keyActions.set(" ", event => scroll(event.shiftKey ? -0.85 : 0.85));
  keyActions.set("ArrowDown", () => stepLine(1));
  keyActions.set("ArrowUp", () => stepLine(-1));
  keyActions.set("Enter", () => commentOn(shown.querySelector(".line.current")?.dataset.line));

  const isOnCode = !one(".manual") && one(".judged");
  show((isOnCode && one("#tree .source")) || one("#tree .report") || one("#tree .source") || one("#tree .file"));
}
