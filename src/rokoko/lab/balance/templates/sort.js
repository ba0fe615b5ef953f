// A column's heading sorts its table: highest first, then lowest first.
document.addEventListener("click", ({ target }) => {
  const heading = target.closest(".sortable thead th");
  if (!heading) return;
  const rising = heading.ariaSort === "descending";
  for (const other of heading.parentElement.cells) other.ariaSort = null;
  heading.ariaSort = rising ? "ascending" : "descending";
  const [body] = heading.closest("table").tBodies;
  const value = (row) => Number(row.cells[heading.cellIndex].dataset.sort) * (rising ? 1 : -1);
  body.append(...[...body.rows].sort((one, other) => value(one) - value(other)));
});
