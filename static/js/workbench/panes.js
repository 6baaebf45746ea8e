// The two scrolling texts. Each holds a window of segments, with empty room for the rest.
import { rememberHand } from "../reselecting.js";
import { doubtAll, stepsSince } from "./outbox.js";
import { SIDES, eachFrame, emit, fetchText, page } from "./page.js";
import { byId, sideOf, startOf, takeSteps } from "./segments.js";

const SPARE_SEGMENTS = 16;
const loads = {};
const outdated = new Set();
let correcting;
let renamed = (id) => id;

export const paneOf = (side) => byId(`pane-${side}`);
export const windowOf = (side) => paneOf(side).firstElementChild;
export const loaded = (side) => [...windowOf(side).children];

/** A segment's distance from the top of its pane. */
export const heightIn = (segment) => segment.offsetTop - paneOf(sideOf(segment.id)).scrollTop;

/** The segments of which any part shows. */
export function visible(side) {
  const { scrollTop, clientHeight } = paneOf(side);
  return loaded(side).filter((s) => s.offsetTop + s.offsetHeight > scrollTop && s.offsetTop < scrollTop + clientHeight);
}

/** Whether the segment can be read from its first line to its last, or fills the whole pane. */
export function isOnScreen(segment) {
  const [top, room] = [heightIn(segment), paneOf(sideOf(segment.id)).clientHeight];
  const shown = Math.min(top + segment.offsetHeight, room) - Math.max(top, 0);
  return shown >= Math.min(segment.offsetHeight, room) - 6;
}

/** The loaded segment of this id or number ("a12"), or the one that took its place. */
export function find(at) {
  const segments = loaded(sideOf(at));
  if (at[1] !== "-") return segments.find((segment) => segment.dataset.number === at.slice(1));
  const holds = ({ id }) => startOf(id) <= startOf(at) && startOf(at) < Number(id.split("-")[2]);
  return byId(at) ?? segments.find(holds);
}

/** The segment, which is fetched with its surroundings if need be, and if it is still wanted. */
export async function ensure(at, isWanted = () => true) {
  const [side, { texts }] = [sideOf(at), page];
  while (!find(at) && isWanted()) {
    // Two callers that each replaced the other's request would never get an answer.
    if (loads[side]) await loads[side].answer.catch(() => {});
    else if (await load(side, at)) return byId(windowOf(side).dataset.anchor);
    if (texts !== page.texts) return ensure(renamed(at), isWanted);
  }
  return find(at);
}

export function scrollTo(segment, height) {
  const pane = paneOf(sideOf(segment.id));
  pane.scrollTop = segment.offsetTop - Math.max(Math.min(height, pane.clientHeight - segment.offsetHeight), 0);
}

/** Fetch both windows again, and move nothing. */
export function refresh() {
  return Promise.all(SIDES.map((side) => load(side, loads[side]?.at ?? middleOf(side))));
}

/** The windows no longer show what the server has, and steps cannot mend that. */
export function outdate() {
  for (const side of SIDES) outdated.add(side);
  emit("outdated");
  refresh();
}

export const isOutdated = () => outdated.size > 0;

export async function upToDate() {
  while (isOutdated()) await Promise.all([...outdated].map(nextWindow));
}

/** Wait for the segments that belong on screen, if the user has outrun them. */
export function filled() {
  const showsEmptyRoom = (side) => {
    const [segments, { before, after }] = [loaded(side), windowOf(side).dataset];
    const end = heightIn(segments.at(-1)) + segments.at(-1).offsetHeight;
    return (Number(before) && heightIn(segments[0]) > 0) || (Number(after) && end < paneOf(side).clientHeight);
  };
  return Promise.all(SIDES.filter(showsEmptyRoom).map(nextWindow));
}

const nextWindow = (side) => loads[side]?.answer ?? load(side, middleOf(side));

/** Whether this window was put in. Of two that are on their way, only the later one is. */
function load(side, at) {
  const mine = (loads[side] = { at });
  return (mine.answer = fetchWindow(side, mine));
}

async function fetchWindow(side, mine) {
  let html;
  try {
    html = await fetchText(`window/?at=${mine.at}`);
    if (loads[side] === mine && !html.includes(`data-texts="${page.texts}"`)) {
      await (correcting ??= followCorrection().finally(() => (correcting = undefined)));
    }
  } finally {
    if (loads[side] === mine) delete loads[side];
    else html = undefined;
  }
  if (html) putIn({ [side]: html });
  return Boolean(html);
}

/** A text was corrected, so its segments have other ids. Both windows change at once, since each names the other's. */
async function followCorrection() {
  const ids = [...SIDES.map(middleOf), ...SIDES.flatMap((side) => loads[side]?.at ?? [])];
  emit("naming", ids);
  ids.push(...SIDES.flatMap(loaded).map(({ id }) => id));
  const today = JSON.parse(await fetchText(`corrected/?texts=${page.texts}&of=${ids}`));
  for (const side of SIDES) delete loads[side];
  page.texts = today.texts;
  renamed = (id) => today.ids[id] ?? id;
  doubtAll();
  emit("renamed", renamed);
  putIn({ a: today.windows[0], b: today.windows[1] }, renamed);
}

function putIn(windows, rename = (id) => id) {
  const restore = rememberHand(".segment", ({ id }) => find(rename(id)));
  for (const [side, html] of Object.entries(windows)) {
    const pane = paneOf(side);
    const marks = marksOf(side).map(([id, height]) => [rename(id), height]);
    const { scrollTop } = pane;
    htmx.swap(pane, html, { swapStyle: "innerHTML" });
    const { token, anchor } = windowOf(side).dataset;
    takeSteps(stepsSince(token));
    outdated.delete(side);
    const [id, height] = marks.find(([id]) => find(id)) ?? [anchor, pane.clientHeight / 3];
    leaveRoom(side, find(id), height, scrollTop);
    requestAnimationFrame(() => keepAhead(side));
  }
  restore();
  emit("rendered");
}

/** The segments by which a pane is held still, with their heights. The focused one comes first. */
function marksOf(side) {
  const shown = visible(side);
  return [...shown.filter((one) => one.matches(".focused")), ...shown].map((one) => [one.id, heightIn(one)]);
}

/** Put in the `segments` that the server rendered at this `token`, and give their ids. */
export function replaceSegments({ segments, token }, { isNews = false } = {}) {
  const rendered = [...Object.assign(document.createElement("template"), { innerHTML: segments }).content.children];
  const marks = isNews ? SIDES.flatMap((side) => marksOf(side).slice(0, 1)) : [];
  const restore = rememberHand(".segment", ({ id }) => byId(id));
  for (const segment of rendered) byId(segment.id)?.replaceWith(segment);
  takeSteps(stepsSince(token));
  for (const [id, height] of marks) paneOf(sideOf(id)).scrollTop += heightIn(byId(id)) - height;
  restore();
  // A window that is on its way may be older than the news, and no step would mend it.
  if (isNews && SIDES.some((side) => loads[side])) refresh();
  emit("rendered");
  return rendered.map(({ id }) => id);
}

/** Size the empty room so that the scroll bar stands for the whole text. */
function leaveRoom(side, segment, height, scrollTop) {
  const [pane, segments] = [paneOf(side), loaded(side)];
  const { before, inside, after } = windowOf(side).dataset;
  const top = segments[0].offsetTop;
  const pixels = (segments.at(-1).offsetTop + segments.at(-1).offsetHeight - top) / inside;
  // Where it can, the room takes up the difference, since setting scrollTop stops a fling.
  const [estimate, unmoved] = [before * pixels, scrollTop + height - (segment.offsetTop - top)];
  const room = Math.abs(unmoved - estimate) < estimate / 5 ? unmoved : estimate;
  pane.style.setProperty("--before", `${Math.round(room)}px`);
  pane.style.setProperty("--after", `${Math.round(after * pixels)}px`);
  if (Math.abs(heightIn(segment) - height) > 1) pane.scrollTop = segment.offsetTop - height;
}

/** The segment in the middle of the pane, or over empty room a guess at the place. */
function middleOf(side) {
  const shown = visible(side);
  if (shown.length) return shown[shown.length >> 1].id;
  const { scrollTop, scrollHeight, clientHeight } = paneOf(side);
  const { before, inside, after } = windowOf(side).dataset;
  const length = Number(before) + Number(inside) + Number(after);
  return `${side}-${Math.round((length * scrollTop) / Math.max(scrollHeight - clientHeight, 1))}`;
}

function keepAhead(side) {
  if (loads[side]) return;
  const [segments, shown] = [loaded(side), visible(side)];
  const { before, after } = windowOf(side).dataset;
  const spare = Math.min(SPARE_SEGMENTS, (segments.length - shown.length) / 4);
  const nearStart = Number(before) && segments.indexOf(shown[0]) < spare;
  const nearEnd = Number(after) && segments.length - 1 - segments.indexOf(shown.at(-1)) < spare;
  if (!shown.length || nearStart || nearEnd) load(side, middleOf(side));
}

export function startPanes() {
  for (const side of SIDES) {
    const { token, anchor } = windowOf(side).dataset;
    takeSteps(stepsSince(token));
    leaveRoom(side, byId(anchor), paneOf(side).clientHeight / 3, 0);
    const moved = eachFrame(() => {
      keepAhead(side);
      emit("moved");
    });
    paneOf(side).addEventListener("scroll", moved, { passive: true });
    new ResizeObserver(moved).observe(paneOf(side));
  }
}
