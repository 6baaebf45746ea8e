// A font that arrives late breaks the lines anew. The panes stay with what they showed.
import { focusedId } from "./focus.js";
import { SIDES, emit, on } from "./page.js";
import { find, heightIn, visible } from "./panes.js";

let marks = [];

function markOf(side) {
  const shown = visible(side);
  const segment = shown.find(({ id }) => id === focusedId()) ?? shown[0];
  return segment ? [[segment.id, heightIn(segment)]] : [];
}

on("rendered moved focus", () => {
  if (document.fonts.status === "loading") marks = SIDES.flatMap(markOf);
});

document.fonts.addEventListener("loadingdone", () => {
  for (const [id, height] of marks.splice(0)) {
    const segment = find(id);
    if (segment) segment.closest(".pane").scrollTop += heightIn(segment) - height;
  }
  emit("moved");
});
