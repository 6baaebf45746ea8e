// Commands that link segments, or say that they have no link.
import { submit } from "./editing.js";
import { clearSelection, focusOn, focused, focusedId, goTo, selection } from "./focus.js";
import { nextUndecided } from "./moving.js";
import { announce, phrase } from "./page.js";
import { ensure, find, isOnScreen, visible } from "./panes.js";
import { candidatesOf, cellsOf, isWaiting, linksOf, sideOf, startOf } from "./segments.js";

const UNCONFIRMED = ["proposed", "flagged", "threshold"];
const stepsTo = (state, links) => links.map((link) => ({ link, state }));

function confirm(links, { replacing = [], origin = "single" } = {}) {
  const unmarked = [...new Set(links.flat())].map((segment) => ({ segment, mark: "" }));
  const steps = [...stepsTo("rejected", replacing), ...stepsTo("confirmed", links), ...unmarked];
  submit({ action: "link", links, replacing, origin }, steps, phrase("did-accept", { count: links.length }));
}

/** The selected segments, or without a selection the focused one. */
async function targets() {
  const segments = [];
  for (const id of selection) segments.push(await ensure(id));
  clearSelection();
  return segments.length ? segments : [await focused()];
}

export async function accept() {
  const segments = await targets();
  const links = segments.flatMap((segment) => linksOf(segment, UNCONFIRMED));
  if (links.length) confirm(links);
  else if (segments.every((segment) => segment.dataset.state === "open")) return announce(phrase("no-link"));
  await nextUndecided();
}

export async function acceptScreen() {
  const shown = visible(sideOf(focusedId())).filter(isOnScreen);
  const links = shown.flatMap((segment) => linksOf(segment, ["proposed"])).filter(([, id]) => find(id) && isOnScreen(find(id)));
  if (!links.length) return announce(phrase("none-on-screen"));
  confirm(links, { origin: "screen" });
  await goOnFrom(shown);
}

/** In the focused version, the segments on screen that have neither a link nor a proposal. */
export async function markScreen() {
  const shown = visible(sideOf(focusedId())).filter(isOnScreen);
  const segments = shown.filter((segment) => segment.dataset.state === "open");
  if (!segments.length) return announce(phrase("none-open"));
  markSegments(segments, "no-counterpart", "screen", phrase("did-mark-screen", { count: segments.length }));
  await goOnFrom(shown);
}

async function goOnFrom(shown) {
  const segment = find(focusedId());
  const from = segment && shown.includes(segment) ? segment : shown[0];
  if (from !== segment) focusOn(from, { scroll: false });
  if (!isWaiting(from)) await nextUndecided({ height: 0 });
}

export async function reject() {
  rejectLinks((await targets()).flatMap((segment) => linksOf(segment)));
}

export const rejectOne = (ends) => rejectLinks([ends.split(" ")]);

function rejectLinks(links) {
  if (!links.length) return announce(phrase("no-link"));
  submit({ action: "reject", links }, stepsTo("rejected", links), phrase("did-reject", { count: links.length }));
}

/** The new links replace the open proposals of the segments that the user began with. */
export async function link() {
  if (!selection.size) return accept();
  const side = sideOf([...selection][0]);
  const isFirst = (id) => sideOf(id) === side;
  const ids = [...selection].every(isFirst) ? [...new Set(selection).add(focusedId())] : [...selection];
  const [first, second] = [ids.filter(isFirst), ids.filter((id) => !isFirst(id))];
  if (!second.length) return announce(phrase("select-both"));
  const proposed = first.map(find).filter(Boolean).flatMap((segment) => linksOf(segment, ["proposed"]));
  clearSelection();
  confirm(
    first.flatMap((one) => second.map((two) => [one, two])),
    { replacing: proposed.filter(([, id]) => !second.includes(id)) },
  );
  await goTo(first.reduce((one, two) => (startOf(one) < startOf(two) ? one : two)), { scroll: false });
  await nextUndecided();
}

export const take = (rank) => takeRanked(rank, true);
export const takeAlso = (rank) => takeRanked(rank, false);

async function takeRanked(rank, replace) {
  const segment = await focused();
  const candidate = candidatesOf(segment)[rank - 1];
  if (!candidate) return announce(phrase("no-candidate"));
  await takeCandidate(segment, candidate, replace);
}

export async function takeOne(ends) {
  const [id, candidate] = ends.split(" ");
  await takeCandidate(await ensure(id), candidate, true);
}

async function takeCandidate(segment, candidate, replace) {
  const others = linksOf(segment).filter(([, id]) => id !== candidate);
  const isNew = cellsOf(segment).get(candidate) !== "confirmed";
  if (isNew || (replace && others.length)) confirm([[segment.id, candidate]], { replacing: replace ? others : [] });
  if (replace) await nextUndecided();
}

export async function mark(state) {
  const segments = (await targets()).filter((segment) => segment.dataset.mark !== state);
  if (segments.length) markSegments(segments, state, "single", phrase("did-mark", { state: phrase(state) }));
  await nextUndecided();
}

function markSegments(segments, state, origin, result) {
  const steps = segments.flatMap((segment) => [...stepsTo("", linksOf(segment)), { segment: segment.id, mark: state }]);
  submit({ action: "mark", segments: segments.map(({ id }) => id), state, origin }, steps, result);
}

export async function unlink() {
  const decided = (segment) => linksOf(segment, ["confirmed", "flagged", "threshold", "rejected"]);
  const segments = (await targets()).filter((segment) => segment.dataset.mark || decided(segment).length);
  if (!segments.length) return announce(phrase("no-decision"));
  const steps = segments.flatMap((segment) => [...stepsTo("", decided(segment)), { segment: segment.id, mark: "" }]);
  submit({ action: "unlink", segments: segments.map(({ id }) => id) }, steps, phrase("did-unlink"));
}

export async function merge() {
  const segment = await focused();
  const steps = [segment, segment.nextElementSibling].filter(Boolean).map(({ id }) => ({ segment: id, reshaping: true }));
  submit({ action: "merge", segment: segment.id }, steps, phrase("did-merge"));
}
