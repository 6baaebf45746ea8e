// The lines between the two texts.
import { focusedId } from "./focus.js";
import { SIDES, eachFrame, on } from "./page.js";
import { find, heightIn, loaded, visible } from "./panes.js";
import { byId, cellsOf, sideOf, startOf } from "./segments.js";

const gutter = byId("lines");
const BEYOND = 70;

/** An end that is out of sight lies a little beyond the edge behind which it is. */
function heightOf(id, room) {
  const segment = find(id);
  if (!segment) return startOf(id) < startOf(loaded(sideOf(id))[0].id) ? -BEYOND : room + BEYOND;
  return Math.min(Math.max(heightIn(segment) + segment.offsetHeight / 2, -BEYOND), room + BEYOND);
}

function draw() {
  const { width, height } = gutter.getBoundingClientRect();
  const links = new Map();
  for (const segment of SIDES.flatMap(visible)) {
    for (const [id, state] of cellsOf(segment)) {
      if (state !== "rejected") links.set([segment.id, id].sort().join(" "), [state, segment.id]);
    }
  }
  const paths = [...links].map(([ends, [state, shownEnd]]) => {
    const [left, right] = ends.split(" ").map((id) => heightOf(id, height));
    const path = document.createElementNS(gutter.namespaceURI, "path");
    path.setAttribute("d", `M0 ${left}C${width / 2} ${left} ${width / 2} ${right} ${width} ${right}`);
    path.classList.toggle("focused", ends.split(" ").includes(focusedId()));
    path.classList.toggle("leaving", [left, right].some((y) => y < 0 || y > height));
    Object.assign(path.dataset, { state, go: shownEnd });
    return path;
  });
  gutter.replaceChildren(...paths);
}

on("rendered edited moved focus", eachFrame(draw));
