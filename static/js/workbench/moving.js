// Commands that move the focus.
import { get } from "../requests.js";
import { focusOn, focused, focusedId, goTo, selection } from "./focus.js";
import { settled } from "./outbox.js";
import { announce, page, phrase } from "./page.js";
import { ensure, heightIn, loaded, paneOf, visible, windowOf } from "./panes.js";
import { byId, isWaiting, linksOf, sideOf } from "./segments.js";

const byDoubt = () => byId("doubt")?.ariaPressed === "true";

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

/** To the counterpart, or without one to where it would be if the text went on in order. */
export async function changeSide(side) {
  const segment = await focused();
  if (sideOf(segment.id) === side) return;
  const chosen = [...selection].findLast((id) => sideOf(id) === side) ?? linksOf(segment)[0]?.[1];
  if (chosen) return goTo(chosen);
  const segments = loaded(sideOf(segment.id));
  const earlier = segments.slice(0, segments.indexOf(segment)).flatMap((one) => linksOf(one)).at(-1);
  if (earlier) return goToNumber(side, Number((await ensure(earlier[1])).dataset.number) + 1);
  const apart = (opposite) => Math.abs(heightIn(opposite) - heightIn(segment));
  focusOn(loaded(side).reduce((best, next) => (apart(next) < apart(best) ? next : best)));
}

export async function nextUndecided(options) {
  const segment = await focused();
  const segments = loaded(sideOf(segment.id));
  const near = !byDoubt() && segments.slice(segments.indexOf(segment) + 1).find(isWaiting);
  if (near) return focusOn(near, options);
  await askForNext(segment.id, options);
}

export async function toggleDoubt() {
  const button = byId("doubt");
  if (!button) return;
  button.ariaPressed = String(!byDoubt());
  // From the other version's first segment, so that the round begins with the lowest score.
  if (byDoubt()) await askForNext("b1");
}

async function askForNext(after, options) {
  await settled();
  const { segment } = await (await get(`${page.url}next/?at=${after}&order=${byDoubt() ? "doubt" : ""}`)).json();
  if (segment) await goTo(segment, options);
  else announce(phrase("all-decided"));
}
