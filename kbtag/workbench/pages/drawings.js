// Lets drawings be zoomed, and puts the legend beside them.
const isPress = (event) => event.key === "Enter" || event.key === " ";

function makePressable(element, act) {
  element.onclick = (event) => {
    // A click that ends a selection of text is no press, unless it is on a link.
    const isSelecting = !getSelection().isCollapsed && !event.target.closest("a");
    if (event.ctrlKey || event.metaKey || isSelecting) return;
    event.preventDefault();
    act();
  };
  element.onkeydown = (event) => {
    if (event.target !== element || !isPress(event)) return;
    event.preventDefault();
    act();
  };
}

function setUpDrawings(part) {
  const drawings = part.querySelectorAll(".drawing");
  for (const drawing of drawings) {
    Object.assign(drawing, { tabIndex: 0, role: "button", title: "Zoom in or out" });
    makePressable(drawing, () => drawing.classList.toggle("zoomed"));
  }
  if (!drawings.length) return;
  const legend = document.getElementById("legend").cloneNode(true);
  legend.removeAttribute("id");
  legend.hidden = false;
  drawings[0].after(legend);
}
