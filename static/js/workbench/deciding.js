// Commands that link segments, or say that they have no link.
import { showCandidate } from "./details.js";
import { submit, submitAndWait, succeeds } from "./editing.js";
import { clearSelection, focusOn, focused, focusedId, goTo, selection } from "./focus.js";
import { isBeforeNote, needServer, sure } from "./foresight.js";
import { nextUndecided } from "./order.js";
import { announce, other, phrase } from "./page.js";
import { ensure, find, isOnScreen, visible } from "./panes.js";
import { andThen, warn } from "./refusing.js";
import { candidatesOf, cellsOf, isUnreviewed, linksOf, sideOf, startOf } from "./segments.js";

const UNCONFIRMED = ["proposed", "flagged", "threshold"];
const DECIDED = ["confirmed", "flagged", "threshold"];
const stepsTo = (state, links) => links.map((link) => ({ link, state }));
const onScreen = (side = sideOf(focusedId())) => visible(side).filter(isOnScreen).map(sure);
const isOpen = (segment) => segment.dataset.state === "open";
const idsOf = (segments) => segments.map(({ id }) => id);

const proposedOnScreen = (shown) =>
  shown.flatMap((segment) => linksOf(segment, ["proposed"])).filter(([, id]) => find(id) && isOnScreen(find(id)));

const confirmingSteps = (links) =>
  [...stepsTo("confirmed", links), ...[...new Set(links.flat())].map((segment) => ({ segment, mark: "" }))];

const markingSteps = (segments, mark) =>
  segments.flatMap((segment) => [...stepsTo("", linksOf(segment, DECIDED)), { segment: segment.id, mark }]);

function confirm(links, { replacing = [], origin = "single" } = {}) {
  const steps = [...stepsTo("rejected", replacing), ...confirmingSteps(links)];
  return submit({ action: "link", links, replacing, origin }, steps, phrase("did-accept", { count: links.length }));
}

/** These segments as they are now. Fetching one may put another out of its window. */
async function segmentsOf(ids) {
  const found = new Map();
  for (const id of ids) {
    const segment = sure(await ensure(id));
    found.set(segment.id, segment);
  }
  return [...found.values()];
}

/** The selected segments, or without a selection the focused one. */
async function targets() {
  const segments = selection.size ? await segmentsOf([...selection]) : [sure(await focused())];
  clearSelection();
  return segments;
}

/**
 * The move after a decision, unless the server refuses that. Somebody who is not reviewing the
 * links that were accepted by score is led past them. Call this before the edit is shown.
 */
function goingOnFrom(segments, before) {
  const unreviewedFirst = !segments.some((segment) => segment.dataset.state === "threshold");
  return (sent) =>
    andThen(async () => {
      if (sent && !(await succeeds(sent))) return;
      await before?.();
      await nextUndecided({ unreviewedFirst });
    });
}

export async function accept() {
  const segments = await targets();
  const links = segments.flatMap((segment) => linksOf(segment, UNCONFIRMED));
  if (!links.length && segments.every(isOpen)) return announce(phrase("no-link"));
  const goOn = goingOnFrom(segments);
  await goOn(links.length && confirm(links));
}

export async function acceptScreen() {
  const shown = onScreen();
  const links = proposedOnScreen(shown);
  if (!links.length) return announce(phrase("none-on-screen"));
  await goOnFromScreen(shown, confirm(links, { origin: "screen" }));
}

/** In the focused version, the segments on screen that have neither a link nor a proposal. */
export async function markScreen() {
  const shown = onScreen();
  const segments = shown.filter(isOpen);
  if (!segments.length) return announce(phrase("none-open"));
  const result = phrase("did-mark-screen", { count: segments.length });
  await goOnFromScreen(shown, markSegments(segments, "no-counterpart", "screen", result));
}

/** The proposals that have both ends on screen, and the open segments there of both versions. */
export async function confirmScreen() {
  const own = onScreen();
  const shown = [...own, ...onScreen(other(sideOf(focusedId())))];
  const [links, segments] = [proposedOnScreen(own), shown.filter(isOpen)];
  if (!links.length && !segments.length) return announce(phrase("none-to-confirm"));
  // Before a run has ended, or without one, a slip from Ctrl+C would mark all that shows.
  if (shown.every(isOpen)) return announce(phrase("all-open"));
  const steps = [...confirmingSteps(links), ...markingSteps(segments, "no-counterpart")];
  const result = phrase("did-confirm-screen", { links: links.length, segments: segments.length });
  await goOnFromScreen(shown, submit({ action: "link-and-mark", links, segments: idsOf(segments) }, steps, result));
}

function goOnFromScreen(shown, sent) {
  const isInside = shown.some(({ id }) => id === focusedId());
  return andThen(async () => {
    if (!(await succeeds(sent))) return;
    if (!isInside) focusOn(await ensure(shown[0].id), { scroll: false });
    if (!isUnreviewed(sure(await focused()))) await nextUndecided({ unreviewedFirst: true, height: 0 });
  });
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
  const ids = [...selection].every(isFirst) ? [...selection, focusedId()] : [...selection];
  if (ids.every(isFirst)) return announce(phrase("select-both"));
  const second = idsOf(await segmentsOf(ids.filter((id) => !isFirst(id))));
  const first = await segmentsOf(ids.filter(isFirst));
  const links = first.flatMap((one) => second.map((two) => [one.id, two]));
  const replacing = first.flatMap((one) => linksOf(one, ["proposed"])).filter(([, id]) => !second.includes(id));
  const isNew = first.some((one) => second.some((two) => cellsOf(one).get(two) !== "confirmed"));
  const earliest = idsOf(first).reduce((one, two) => (startOf(one) < startOf(two) ? one : two));
  const goOn = goingOnFrom(first, () => goTo(earliest, { scroll: false }));
  clearSelection();
  await goOn((isNew || replacing.length) && confirm(links, { replacing }));
}

export const take = (rank) => takeRanked(rank, true);
export const takeAlso = (rank) => takeRanked(rank, false);

async function takeRanked(rank, replace) {
  const candidate = candidatesOf(await focused())[rank - 1];
  if (!candidate) return announce(phrase("no-candidate"));
  await showCandidate(candidate);
  await takeCandidate(await focused(), candidate, replace);
}

export async function takeOne(ends) {
  const [id, candidate] = ends.split(" ");
  await takeCandidate(await ensure(id), candidate, true);
}

async function takeCandidate(segment, candidate, replace) {
  const others = linksOf(sure(segment)).filter(([, id]) => id !== candidate);
  const replacing = replace ? others : [];
  const isNew = cellsOf(segment).get(candidate) !== "confirmed";
  const goOn = goingOnFrom([segment]);
  const sent = (isNew || replacing.length) && confirm([[segment.id, candidate]], { replacing });
  if (replace) await goOn(sent);
}

export async function mark(state) {
  const chosen = await targets();
  const segments = chosen.filter((segment) => segment.dataset.mark !== state);
  const goOn = goingOnFrom(chosen);
  if (segments.length) markSegments(segments, state, "single", phrase("did-mark", { state: phrase(state) }));
  await goOn();
}

function markSegments(segments, state, origin, result) {
  return submit({ action: "mark", segments: idsOf(segments), state, origin }, markingSteps(segments, state), result);
}

export async function unlink() {
  const decided = (segment) => linksOf(segment, [...DECIDED, "rejected"]);
  const segments = (await targets()).filter((segment) => segment.dataset.mark || decided(segment).length);
  if (!segments.length) return announce(phrase("no-decision"));
  const steps = segments.flatMap((segment) => [...stepsTo("", decided(segment)), { segment: segment.id, mark: "" }]);
  submit({ action: "unlink", segments: idsOf(segments) }, steps, phrase("did-unlink"));
}

export async function merge() {
  await needServer();
  const segment = await focused();
  if (isBeforeNote(segment)) return warn(phrase("note-follows"));
  const steps = [segment, segment.nextElementSibling]
    .filter(Boolean)
    .map(({ id }) => ({ segment: id, reshaping: true }));
  submitAndWait({ action: "merge", segment: segment.id }, steps, phrase("did-merge"));
}
