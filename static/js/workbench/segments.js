// Reading a segment's state from its element, and showing an edit before the server has answered.
//
// An edit is shown by steps: `{link: [id, id], state}`, `{segment, mark}`, `{segment, note}` or
// `{segment, reshaping}`. A step sets a value, so taking it twice does no harm.
import { phrase } from "./page.js";

const PRECEDENCE = ["flagged", "confirmed", "threshold", "proposed"];
const UNREVIEWED = ["open", "proposed", "flagged"];

export const byId = (id) => document.getElementById(id);
export const sideOf = (id) => id[0];
/** Only for putting ids in order. The server alone computes offsets. */
export const startOf = (id) => Number(id.split("-")[1]);
export const isUnreviewed = (segment) => UNREVIEWED.includes(segment.dataset.state);
export const isUndecided = (segment) => isUnreviewed(segment) || segment.dataset.state === "threshold";
export const candidatesOf = (segment) => segment.dataset.candidates.split(" ").filter(Boolean);
export const noteOf = (segment) => segment.querySelector(".note").textContent;
/** The place of the author's note that a sign in a segment calls. */
export const noteCalledBy = (sign) => `${sideOf(sign.closest(".segment").id)}-${sign.dataset.note}`;

/** A segment's own words, without signs and struck-out words, as properties for another element. */
export function wordingOf(segment) {
  const words = segment.querySelector(".words").cloneNode(true);
  for (const sign of words.querySelectorAll(".call, .note-sign, .turn, .m-gone")) sign.remove();
  return { textContent: words.textContent, lang: words.lang, dir: words.dir };
}

/** The other end and the state of each link, rejected ones included. */
export const cellsOf = (segment) => mapOf(segment.dataset.links);

/** The other end and the score of each link that the run proposes, overruled ones included. */
export const proposalsOf = (segment) => mapOf(segment.dataset.proposals);

const mapOf = (list) => new Map(list.split(" ").filter(Boolean).map((item) => item.split(":")));

export const idsIn = (steps) => steps.flatMap((step) => step.link ?? [step.segment]);

/** Each link in one of these states, as two ids with this segment's first. */
export function linksOf(segment, states = PRECEDENCE) {
  return [...cellsOf(segment)].filter(([, state]) => states.includes(state)).map(([id]) => [segment.id, id]);
}

export function takeSteps(steps) {
  for (const step of steps) {
    for (const segment of (step.link ?? [step.segment]).map(byId).filter(Boolean)) take(step, segment);
  }
}

/** The steps that lead back from these to what is shown now. */
export function stepsBack(steps) {
  return steps.flatMap((step) => {
    const segment = (step.link ?? [step.segment]).map(byId).find(Boolean);
    if (!segment || step.reshaping) return [];
    if (step.link) return { ...step, state: cellsOf(segment).get(farEnd(step.link, segment)) ?? "" };
    return "mark" in step ? { ...step, mark: segment.dataset.mark } : { ...step, note: noteOf(segment) };
  });
}

const farEnd = (link, segment) => link.find((id) => id !== segment.id);

function take(step, segment) {
  if (step.link) {
    const cells = cellsOf(segment).set(farEnd(step.link, segment), step.state);
    const inOrder = [...cells].filter(([, state]) => state).sort(([one], [two]) => startOf(one) - startOf(two));
    segment.dataset.links = inOrder.map((cell) => cell.join(":")).join(" ");
  }
  if ("mark" in step) segment.dataset.mark = step.mark;
  if ("note" in step) segment.querySelector(".note").textContent = step.note;
  if (step.reshaping) segment.classList.add("reshaping");
  segment.dataset.state = stateOf(segment);
  segment.querySelector(".sign span").textContent = phrase(segment.dataset.state);
}

function stateOf(segment) {
  const states = [...cellsOf(segment).values()];
  return PRECEDENCE.find((state) => states.includes(state)) ?? (segment.dataset.mark || "open");
}
