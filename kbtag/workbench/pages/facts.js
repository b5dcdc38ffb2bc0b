// Lights the words of the fact that was last pointed at or tabbed to.
function light(row, fact) {
  const output = row.querySelector(".text");
  // Ranges count code points, as Python does.
  const letters = [...output.textContent];
  const parts = [];
  let done = 0;
  for (const [start, end] of fact ? JSON.parse(fact.dataset.ranges) : []) {
    const mark = document.createElement("mark");
    mark.textContent = letters.slice(start, end).join("");
    parts.push(letters.slice(done, start).join(""), mark);
    done = end;
  }
  output.replaceChildren(...parts, letters.slice(done).join(""));
}

for (const type of ["mouseover", "mouseout", "focusin", "focusout"]) {
  addEventListener(type, (event) => {
    const fact = event.target.closest?.("[data-ranges]");
    const row = fact?.closest("tr");
    if (row) light(row, type.endsWith("out") ? row.querySelector("[data-ranges]:focus") : fact);
  });
}
