// Opens the tree at its root, and keeps the map of a large one in step with what is in view.
{
  const [tree, map, frame] = ["tree", "map", "window"].map(id => document.getElementById(id));

  if (tree) {
    const root = tree.querySelector(".node").getBoundingClientRect();
    tree.scrollLeft += root.left + root.width / 2 - tree.getBoundingClientRect().left - tree.clientWidth / 2;
  }

  if (map) {
    const drawing = tree.firstElementChild;
    const percent = (part, whole) => `${100 * Math.max(0, Math.min(1, part / whole))}%`;
    const follow = () => {
      const { width, height } = drawing.getBoundingClientRect();
      frame.setAttribute("x", percent(tree.scrollLeft, width));
      frame.setAttribute("y", percent(tree.scrollTop, height));
      frame.setAttribute("width", percent(tree.clientWidth, width));
      frame.setAttribute("height", percent(tree.clientHeight, height));
    };
    const lead = event => {
      const box = map.getBoundingClientRect();
      tree.scrollTo(
        (event.clientX - box.left) / box.width * tree.scrollWidth - tree.clientWidth / 2,
        (event.clientY - box.top) / box.height * tree.scrollHeight - tree.clientHeight / 2);
    };
    tree.addEventListener("scroll", follow);
    new ResizeObserver(follow).observe(tree);
    map.addEventListener("click", lead);
    map.addEventListener("pointermove", event => event.buttons === 1 && lead(event));
  }
}
