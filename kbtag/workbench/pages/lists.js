// Sorts, searches and pages each list, and opens a row onto its details.
const PAGE = 50;
const collator = new Intl.Collator("en", { numeric: true });

function toggle(row) {
  const isOpen = row.getAttribute("aria-expanded") === "true";
  row.setAttribute("aria-expanded", !isOpen);
  if (isOpen) return row.nextElementSibling.remove();
  const details = row.parentNode.insertRow(row.sectionRowIndex + 1);
  const cell = details.insertCell();
  details.className = "opened";
  cell.colSpan = row.cells.length;
  cell.append(row.querySelector("template").content.cloneNode(true));
}

for (const list of document.querySelectorAll(".list")) {
  const body = list.querySelector("tbody");
  const search = list.querySelector("input");
  const headers = [...list.querySelectorAll("th")];
  const [previous, next] = list.querySelectorAll("[data-step]");
  const rows = [...list.querySelector("template").content.children].map((element) => {
    const cells = [...element.cells].map((cell) => cell.textContent);
    return { element, cells, text: cells.join(" ").toLowerCase() };
  });
  let page = 0;

  const show = (wanted) => {
    const words = search.value.toLowerCase().split(/\s+/);
    const found = rows.filter((row) => words.every((word) => row.text.includes(word)));
    page = wanted;
    const shown = found.slice(page * PAGE, (page + 1) * PAGE);
    for (const row of shown) row.element.setAttribute("aria-expanded", false);
    body.replaceChildren(...shown.map((row) => row.element));
    list.querySelector("output").value = shown.length
      ? `${page * PAGE + 1}–${page * PAGE + shown.length} of ${found.length}`
      : "nothing found";
    previous.disabled = page === 0;
    next.disabled = (page + 1) * PAGE >= found.length;
  };

  headers.forEach((header, at) => {
    header.onclick = () => {
      const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
      const compare = header.className === "number" ? (a, b) => a - b : collator.compare;
      for (const other of headers) other.removeAttribute("aria-sort");
      header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
      rows.sort((a, b) => sign * compare(a.cells[at], b.cells[at]));
      show(0);
    };
  });
  for (const { element } of rows) {
    element.onclick = () => getSelection().isCollapsed && toggle(element);
    element.onkeydown = (event) => event.key === "Enter" && toggle(element);
  }
  search.oninput = () => show(0);
  previous.onclick = () => show(page - 1);
  next.onclick = () => show(page + 1);
  show(0);
}
