// Fetches the word links of segments when they are needed, and again when they may have changed.
import { GIVE_UP_AFTER } from "../outbox.js";
import { withQuery } from "../plotting.js";
import { request } from "../requests.js";
import { indexed, isWaiting, segmentsIn, sheets } from "./words.js";

const MOST_SEGMENTS = 100;
const [SOONEST, LATEST] = [1000, 8000];

/** For each segment, the answer that is there or on its way since the last change. */
const asked = new Map();
const overdue = new Set();
let page, timer, overdueTimer;
let pause = SOONEST;

/**
 * `url` gives the address to ask. `wanted` gives groups of the elements whose findings should be marked, the most
 * urgent first. `asking` is told the segments of each request, and `arrived` those of each answer.
 */
export function loadWith({ url, wanted, asking, arrived }) {
  page = { url, wanted, asking, arrived };
}

/** Never fails. Words whose links did not come stay plain, and the page reports a silent server elsewhere. */
export function load(elements) {
  const segments = elements.flatMap(segmentsIn);
  const missing = segments.filter((segment) => !asked.has(segment));
  for (let first = 0; first < missing.length; first += MOST_SEGMENTS) {
    const own = missing.slice(first, first + MOST_SEGMENTS);
    page.asking?.(own);
    // An answer that a change has overtaken is better than none, and somebody may be waiting for it.
    const isOfUse = (segment) => asked.get(segment) === answer || !sheets.has(segment);
    const answer = fetchSheet(own).then((sheet) => take(sheet, own.filter(isOfUse)));
    for (const segment of own) asked.set(segment, answer);
  }
  return Promise.all(segments.map((segment) => asked.get(segment)));
}

async function fetchSheet(segments) {
  try {
    const url = withQuery(page.url(), `of=${segments.join(",")}`);
    const response = await request(url, { signal: AbortSignal.timeout(GIVE_UP_AFTER) });
    return response.ok ? indexed(await response.json()) : undefined;
  } catch {
    return undefined;
  }
}

function take(sheet, segments) {
  const late = segments.filter((segment) => !sheet || sheet.segments[segment]?.waiting);
  // The findings of a passage rest on its neighbours too, so those that are ready are not final.
  if (late.length) askAgain(segments);
  if (!sheet) return;
  if (segments.some((segment) => isWaiting(segment) && !late.includes(segment))) pause = SOONEST;
  for (const segment of segments) sheets.set(segment, sheet);
  page.arrived(segments);
}

/** The longer nothing comes, the more rarely. */
function askAgain(segments) {
  for (const segment of segments) overdue.add(segment);
  overdueTimer ??= setTimeout(() => {
    overdueTimer = undefined;
    pause = Math.min(pause * 1.4, LATEST);
    for (const segment of overdue) asked.delete(segment);
    overdue.clear();
    loadSoon(0);
  }, pause);
}

/** Only when the reader pauses, so that no key waits behind these requests. */
export function loadSoon(delay = 120) {
  clearTimeout(timer);
  const mine = (timer = setTimeout(async () => {
    for (const elements of document.hidden ? [] : page.wanted()) if (mine === timer) await load(elements);
  }, delay));
}

/** What is marked stays until the new answer is there. */
export function outdate() {
  asked.clear();
  pause = SOONEST;
  loadSoon();
}

/** For segments that have left the page. */
export function forget(isGone) {
  for (const segment of [...sheets.keys()].filter(isGone)) {
    sheets.delete(segment);
    asked.delete(segment);
  }
}

document.addEventListener("visibilitychange", () => loadSoon());
addEventListener("word-links-changed", outdate);
