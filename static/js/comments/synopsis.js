// Comments in the synopsis: on all that the versions have in a row.
import { dialog, placeAt, show, startDialog } from "./dialog.js";
import { keysOf, mark, numbersIn, showMarkers, threadsOn } from "./markers.js";

const cellsOf = (row) => [...row.querySelectorAll("[data-cite]")];
const spansOf = (cell) => cell.querySelector("[data-segments]").dataset.segments.split(" ").map(numbersIn);
const revisionOf = (cell) => numbersIn(cell.dataset.cite)[1];

export const hasComments = Boolean(dialog);

export function commentOn(row) {
  const anchors = cellsOf(row).flatMap((cell) => spansOf(cell).map((span) => span.toSpliced(1, 0, revisionOf(cell))));
  const place = placeAt(anchors.map((anchor) => ["at", anchor.join("-")]).sort());
  show({ place, threads: keysOf(threadsOn(cellsOf(row).flatMap(spansOf))) });
}

function paint() {
  for (const cell of document.querySelectorAll("#passages [data-cite]")) {
    mark(cell.querySelector(".remarks"), threadsOn(spansOf(cell)));
  }
}

if (dialog) {
  startDialog(show);
  showMarkers("synopsis", paint);
  addEventListener("click", ({ target }) => target.closest(".row .asked") && commentOn(target.closest(".row")));
}
