const words = new Intl.Collator(undefined, { numeric: true });

function key(row, column) {
  const cell = row.cells[column];
  return cell.dataset.key ?? cell.textContent.trim();
}

// Empty cells go last either way.
function compare(one, other, direction) {
  if (one === "" || other === "") {
    return (one === "") - (other === "");
  }
  return direction * (isNaN(one) || isNaN(other) ? words.compare(one, other) : one - other);
}

for (const heading of document.querySelectorAll(".sortable thead th")) {
  heading.querySelector("button").addEventListener("click", () => {
    const direction = heading.ariaSort === "ascending" ? -1 : 1;
    const body = heading.closest("table").tBodies[0];
    const column = heading.cellIndex;
    [...heading.parentNode.cells].forEach(other => other.removeAttribute("aria-sort"));
    heading.ariaSort = direction > 0 ? "ascending" : "descending";
    body.append(...[...body.rows].sort((one, other) => compare(key(one, column), key(other, column), direction)));
  });
}
