// Brings a line's twin level with it, where a plain link would move the whole page.
for (const side of document.querySelectorAll(".side")) {
  side.addEventListener("click", event => {
    const link = event.target.closest("a");
    const twin = link && document.getElementById(link.hash.slice(1));
    if (twin) {
      event.preventDefault();
      document.querySelectorAll(".current").forEach(line => line.classList.remove("current"));
      [link.parentNode, twin].forEach(line => line.classList.add("current"));
      twin.parentNode.scrollTop = twin.offsetTop - (link.parentNode.offsetTop - side.scrollTop);
    }
  });
}
