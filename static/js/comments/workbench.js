// Comments in the workbench: on the selected segments, or else on the focused one with those that it is linked to.
import { ask } from "../keys/modal.js";
import { KEYS, define, run } from "../workbench/commands.js";
import { focused, selection } from "../workbench/focus.js";
import { SIDES, page } from "../workbench/page.js";
import { byId, linksOf, sideOf } from "../workbench/segments.js";
import { dialog, placeAt, present, startDialog } from "./dialog.js";
import { keysOf, mark, numbersIn, showMarkers, threadsOn } from "./markers.js";

const given = byId("commented-pair").dataset;

const spanOf = (id) => [Number(given[sideOf(id)]), ...numbersIn(id)];
const revisionOf = (id) => page.texts.split(".")[SIDES.indexOf(sideOf(id))];
const anchorOf = (id) => spanOf(id).toSpliced(1, 0, revisionOf(id)).join("-");
const commentsAt = (at) => ask("comments", () => present(at));

async function comments() {
  const segment = await focused();
  const ids = selection.size ? [...selection] : [segment.id, ...linksOf(segment).map(([, other]) => other)];
  const place = placeAt(ids.sort().map((one) => ["at", anchorOf(one)]), given.url);
  await commentsAt({ place, threads: keysOf(threadsOn(ids.map(spanOf))) });
}

/** A segment is an option in a list, and so may hold no button. */
function paint() {
  for (const segment of byId("texts").querySelectorAll(".segment")) {
    const marker = mark(segment, threadsOn([spanOf(segment.id)]), "span");
    if (marker) marker.dataset.command = "comments";
  }
}

if (dialog) {
  define({ kind: "focused", asks: true }, { comments });
  define({ kind: "aside" }, { commentsAt });
  KEYS.i = ["comments"];
  startDialog((at) => run("commentsAt", at));
  showMarkers("texts", paint);
}
