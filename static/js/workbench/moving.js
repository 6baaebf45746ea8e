// Commands that move the focus.
import { focusOn, focused, focusedId, goTo, selection } from "./focus.js";
import { sure } from "./foresight.js";
import { announce, phrase } from "./page.js";
import { ensure, heightIn, loaded, paneOf, visible, windowOf } from "./panes.js";
import { linksOf, noteCalledBy, sideOf } from "./segments.js";

async function goToNumber(side, number, options) {
  const last = Number(windowOf(side).dataset.count);
  await goTo(`${side}${Math.min(Math.max(number, 1), last)}`, options);
}

export async function step(distance) {
  const segment = await focused();
  await goToNumber(sideOf(segment.id), Number(segment.dataset.number) + Number(distance));
}

export async function turnPage(direction) {
  const shown = visible(sideOf((await focused()).id));
  const edge = direction > 0 ? shown.at(-1) : shown[0];
  if (edge.id === focusedId()) return step(direction);
  focusOn(edge, { height: direction > 0 ? 0 : paneOf("a").clientHeight });
}

export const goToEnd = (direction) => goToNumber(sideOf(focusedId()), direction * Infinity);

/** From a segment to the first of the author's notes on it, and from a note to where it is called. */
export async function visitNote() {
  const segment = await focused();
  const sign = segment.querySelector("[data-note]");
  const there = segment.dataset.calledFrom ?? (sign && noteCalledBy(sign));
  if (there) await goTo(there);
  else announce(phrase("no-footnote"));
}

/** To the counterpart, or without one to where it would be if the text went on in order. */
export async function changeSide(side) {
  const segment = await focused();
  if (sideOf(segment.id) === side) return;
  const chosen = [...selection].findLast((id) => sideOf(id) === side) ?? linksOf(sure(segment))[0]?.[1];
  if (chosen) return goTo(chosen);
  const segments = loaded(sideOf(segment.id));
  const isLinked = (one) => linksOf(sure(one)).length;
  const beside = async ([, id], distance) => goToNumber(side, Number((await ensure(id)).dataset.number) + distance);
  const earlier = segments.slice(0, segments.indexOf(segment)).findLast(isLinked);
  if (earlier) return beside(linksOf(earlier).at(-1), 1);
  const later = segments.slice(segments.indexOf(segment)).find(isLinked);
  if (later) return beside(linksOf(later)[0], -1);
  const apart = (opposite) => Math.abs(heightIn(opposite) - heightIn(segment));
  focusOn(loaded(side).reduce((best, next) => (apart(next) < apart(best) ? next : best)));
}
