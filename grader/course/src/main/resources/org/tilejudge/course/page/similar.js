{
  // Brings a line's twin level with it, where a plain link would move the whole page.
  const level = link => {
    const line = link.parentNode;
    const twin = document.getElementById(link.hash.slice(1));
    document.querySelectorAll(".side .current").forEach(each => each.classList.remove("current"));
    [line, twin].forEach(each => each.classList.add("current"));
    const height = line.offsetTop - line.parentNode.scrollTop;
    twin.parentNode.scrollTop = twin.offsetTop - height;
    // Near its start the other side can't scroll so far, and this one makes up the rest.
    line.parentNode.scrollTop += height - (twin.offsetTop - twin.parentNode.scrollTop);
  };

  const showLongest = () => {
    const link = document.querySelector(".side #longest");
    if (link) {
      const side = link.closest(".side");
      side.scrollTop = link.parentNode.offsetTop - 3 * link.offsetHeight;
      level(link);
      link.closest(".sides").scrollIntoView();
    }
  };

  document.addEventListener("click", event => {
    const link = event.target.closest(".side a, a[href='#longest']");
    if (link) {
      event.preventDefault();
      link.closest(".side") ? level(link) : showLongest();
    }
  });

  // The browser scrolls to an anchor by itself until the page has loaded.
  for (const moment of ["load", "hashchange"]) {
    addEventListener(moment, () => location.hash === "#longest" && setTimeout(showLongest));
  }
}
