// Where the work goes on. These are the two orders of `progress.py`, which is asked wherever the
// way leads out of the segments that the page holds.
import { RequestFailed } from "../requests.js";
import { focused, goTo } from "./focus.js";
import { catchUp, sure } from "./foresight.js";
import { settled } from "./outbox.js";
import { SIDES, announce, fetchText, other, page, phrase } from "./page.js";
import { find, loaded, windowOf } from "./panes.js";
import { andThen } from "./refusing.js";
import { byId, isUndecided, isUnreviewed, linksOf, proposalsOf, sideOf, startOf } from "./segments.js";

const NO_SCORE = 2;
const STORED_AS = `crossline-round:${page.layer}`;
const button = byId("doubt");

/** Whether the most doubtful come first, and the segment that this round has come to. */
export const round = { isOn: false, at: "" };

const holds = (side, end) => !Number(windowOf(side).dataset[end]);

/** With `unreviewedFirst`, links that were accepted by score wait until nothing else is left. */
export async function nextUndecided({ unreviewedFirst = false, ...options } = {}) {
  await catchUp();
  const from = await focused();
  const id = round.isOn ? await nextDoubtful() : await nextInText(from, unreviewedFirst);
  if (!id) return announce(phrase("all-decided"));
  await goTo(id, options);
  if (round.isOn) keepRound({ at: id });
}

export async function toggleDoubt() {
  if (!button) return;
  keepRound({ isOn: !round.isOn, at: "" });
  if (round.isOn) await andThen(nextUndecided);
}

async function nextInText(from, unreviewedFirst) {
  const isWanted = unreviewedFirst ? isUnreviewed : isUndecided;
  const { segments, isWhole } = roundTrip(from);
  const found = segments.find((segment) => isWanted(sure(segment)));
  if (found || isWhole) return (found ?? segments.find(isUndecided))?.id;
  return askServer(from.id, unreviewedFirst ? "unreviewed" : "");
}

/** The segments after this one, through the other version and round, up to the first gap. */
function roundTrip(from) {
  const [side, own] = [sideOf(from.id), loaded(sideOf(from.id))];
  const segments = own.slice(own.indexOf(from) + 1);
  for (const [left, entered] of [[side, other(side)], [other(side), side]]) {
    if (!holds(left, "after") || !holds(entered, "before")) return { segments, isWhole: false };
    segments.push(...(entered === side ? own.slice(0, own.indexOf(from) + 1) : loaded(entered)));
  }
  return { segments, isWhole: true };
}

async function nextDoubtful() {
  if (!SIDES.every((side) => holds(side, "before") && holds(side, "after"))) return askServer(round.at, "doubt");
  const due = SIDES.flatMap(loaded).map(sure).filter(isDue).sort(byRank);
  const last = round.at && find(round.at);
  const goesOn = last && (sideOf(last.id) === "a" || last.dataset.state !== "proposed");
  return ((goesOn && due.find((segment) => byRank(segment, last) > 0)) || due[0])?.id;
}

function isDue(segment) {
  const hasOpenLink = linksOf(segment).length > linksOf(segment, ["confirmed"]).length;
  return segment.dataset.state === "open" || (sideOf(segment.id) === "a" && hasOpenLink);
}

function byRank(one, two) {
  const score = (segment) => Math.min(NO_SCORE, ...(sideOf(segment.id) === "a" ? proposalsOf(segment).values() : []));
  return score(one) - score(two) || sideOf(one.id).localeCompare(sideOf(two.id)) || startOf(one.id) - startOf(two.id);
}

/** The server's answer holds only once it has every edit. */
async function askServer(after, order) {
  if (!(await settled())) throw new RequestFailed();
  return JSON.parse(await fetchText(`next/?at=${after}&order=${order}`)).segment;
}

function keepRound(change) {
  Object.assign(round, change);
  button.ariaPressed = String(round.isOn);
  try {
    if (round.isOn) localStorage.setItem(STORED_AS, round.at);
    else localStorage.removeItem(STORED_AS);
  } catch {
    // Then the round lasts as long as the page.
  }
}

try {
  const at = localStorage.getItem(STORED_AS);
  if (button && at !== null) keepRound({ isOn: true, at });
} catch {
  // The outbox has said that this browser stores nothing.
}
