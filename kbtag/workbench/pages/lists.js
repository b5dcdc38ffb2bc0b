// Sorts, searches, filters and pages each list, and opens a row onto its details.
// The state is in the address, as in #outputs.search=mill&outputs.sort=-6&outputs.open=gull.
// `outputs.of=owner` keeps to the rows of one group, such as a relation.
const PAGE = 50;
const collator = new Intl.Collator("en", { numeric: true });
const state = () => new URLSearchParams(location.hash.slice(1));
const restorers = [];

function setOpen(row, isOpen) {
  if (!row.hasAttribute("aria-expanded")) return row.classList.toggle("chosen", isOpen);
  row.setAttribute("aria-expanded", isOpen);
  if (row.nextElementSibling?.className === "opened") row.nextElementSibling.remove();
  if (!isOpen) return;
  const details = row.parentNode.insertRow(row.sectionRowIndex + 1);
  const cell = details.insertCell();
  details.className = "opened";
  cell.colSpan = row.cells.length;
  // Details wait in a comment, since parsing them all would be most of the time of loading.
  cell.innerHTML = row.querySelector("template").content.firstChild.data;
  cell.dispatchEvent(new Event("filled", { bubbles: true }));
  setUpDrawings(cell);
}

function setUp(list) {
  const body = list.querySelector("tbody");
  const search = list.querySelector("input");
  const headers = [...list.querySelectorAll("th")];
  const filters = [...list.querySelectorAll("[data-tag]")];
  const chip = list.querySelector(".group");
  const [previous, next] = list.querySelectorAll("[data-step]");
  const rows = [...list.querySelector("template").content.children].map((element) => {
    const cells = [...element.cells].map((cell) => cell.textContent);
    const { key, tags = "", groups = "[]" } = element.dataset;
    const text = cells.join(" ").toLowerCase();
    return { element, cells, key, text, tags: tags.split(","), groups: JSON.parse(groups) };
  });
  const name = (field) => `${list.id}.${field}`;
  const all = (field) => state().getAll(name(field));
  const toggled = (field, value) =>
    all(field).includes(value) ? all(field).filter((each) => each !== value) : [...all(field), value];
  let page = 0;

  const keep = (changes) => {
    const now = state();
    for (const [key, value] of [...now]) if (!value) now.delete(key);
    for (const [field, values] of Object.entries(changes)) {
      now.delete(name(field));
      for (const value of values) if (value) now.append(name(field), value);
    }
    history.replaceState(null, "", `#${now}`);
  };

  const found = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    const tags = all("only");
    const sort = Number(all("sort")[0]) || 0;
    const at = Math.abs(sort) - 1;
    const [group] = all("of");
    const kept = rows.filter(
      (row) =>
        words.every((each) => row.text.includes(each)) &&
        tags.every((each) => row.tags.includes(each)) &&
        (!group || row.groups.includes(group)),
    );
    for (const each of filters) {
      const isOn = tags.includes(each.dataset.tag);
      const count = kept.filter((row) => row.tags.includes(each.dataset.tag)).length;
      each.setAttribute("aria-pressed", isOn);
      each.querySelector("strong").textContent = count;
      each.disabled = !count && !isOn;
    }
    chip.hidden = !group;
    chip.firstElementChild.textContent = group;
    for (const each of headers) each.removeAttribute("aria-sort");
    if (!headers[at]) return kept;
    headers[at].setAttribute("aria-sort", sort > 0 ? "ascending" : "descending");
    const compare = headers[at].className === "number" ? (a, b) => a - b : collator.compare;
    // A row without a figure goes last either way.
    const lacks = (row) => !row.cells[at].trim();
    return kept.sort(
      (a, b) => lacks(a) - lacks(b) || Math.sign(sort) * compare(a.cells[at], b.cells[at]),
    );
  };

  const show = () => {
    const kept = found();
    const open = all("open");
    const linked = all("page").length ? -1 : kept.findIndex((row) => row.key === open.at(-1));
    const wanted = linked < 0 ? Number(all("page")[0]) - 1 || 0 : linked / PAGE;
    page = Math.max(0, Math.min(Math.floor(wanted), Math.ceil(kept.length / PAGE) - 1));
    const shown = kept.slice(page * PAGE, (page + 1) * PAGE);
    body.replaceChildren(...shown.map((row) => row.element));
    for (const { element, key } of shown) {
      for (const link of element.querySelectorAll("a")) {
        const field = link.dataset.lists ? `${link.dataset.lists}.of` : name("open");
        link.href = `#${new URLSearchParams({ [field]: key })}`;
      }
      // A narrow window has no columns, so each cell shows its heading.
      headers.forEach((each, at) => (element.cells[at].dataset.label = each.textContent));
      setOpen(element, open.includes(key));
    }
    list.querySelector("output").value = shown.length
      ? `${page * PAGE + 1}–${page * PAGE + shown.length} of ${kept.length}`
      : "nothing found";
    previous.disabled = page === 0;
    next.disabled = (page + 1) * PAGE >= kept.length;
  };

  const change = (changes) => {
    keep({ page: [], open: [], ...changes });
    show();
  };
  headers.forEach((header, at) => {
    header.onclick = () => change({ sort: [Number(all("sort")[0]) === at + 1 ? -at - 1 : at + 1] });
  });
  for (const each of filters) each.onclick = () => change({ only: toggled("only", each.dataset.tag) });
  search.oninput = () => change({ search: [search.value] });
  previous.onclick = () => change({ page: [page] });
  next.onclick = () => change({ page: [page + 2] });
  chip.onclick = () => change({ of: [] });
  list.addEventListener("choose", (event) => {
    change({ of: [event.detail] });
    list.scrollIntoView();
    chip.focus({ preventScroll: true });
  });
  for (const { element, key } of rows) {
    const copy = element.querySelector(".copy");
    if (copy) {
      copy.onclick = () => {
        getSelection().selectAllChildren(element.querySelector(".row"));
        document.execCommand("copy");
      };
    }
    const link = element.querySelector("[data-lists]");
    if (link) {
      const other = document.getElementById(link.dataset.lists);
      makePressable(link, () => other.dispatchEvent(new CustomEvent("choose", { detail: key })));
      link.addEventListener("click", (event) => event.stopPropagation());
    }
    if (element.hasAttribute("tabindex")) {
      makePressable(element, () => {
        keep({ page: page ? [page + 1] : [], open: toggled("open", key) });
        setOpen(element, all("open").includes(key));
      });
    }
  }

  restorers.push(() => {
    search.value = all("search")[0] ?? "";
    show();
  });
}

// An address leads to what was opened or chosen last.
function restore() {
  for (const each of restorers) each();
  const [name = "", key] = [...state()].findLast(([each]) => /\.(open|of)$/.test(each)) ?? [];
  const list = name && document.getElementById(name.split(".")[0]);
  if (!list) return;
  const rows = name.endsWith(".open") ? [...list.querySelector("tbody").rows] : [];
  (rows.find((each) => each.dataset.key === key) ?? list).scrollIntoView();
}

document.querySelectorAll(".list").forEach(setUp);
addEventListener("hashchange", restore);
restore();
// Following these would take the lists' state out of the address.
for (const link of document.querySelectorAll("nav a")) {
  link.onclick = (event) => {
    event.preventDefault();
    const section = document.querySelector(link.hash);
    section.tabIndex = -1;
    section.focus({ preventScroll: true });
    section.scrollIntoView();
  };
}
