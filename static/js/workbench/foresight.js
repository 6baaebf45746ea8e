// What the page can know without the server. It foresees most edits exactly, so work goes on at
// once and offline. Where it cannot, the segments concerned are in doubt until the answer is shown,
// and a key that depends on them waits for it.
import { RequestFailed } from "../requests.js";
import { doubts, settled, status } from "./outbox.js";
import { page } from "./page.js";
import { isOutdated, upToDate } from "./panes.js";
import { byId, cellsOf, idsIn, linksOf, proposalsOf, stepsBack, takeSteps } from "./segments.js";

const STANDING = ["confirmed", "threshold"];

/** Wait for the answers that put segments in doubt. Only a doubt about all of them stops a key. */
export async function catchUp() {
  if (doubts().length) await settled();
  await upToDate();
  if (isAllInDoubt()) throw new RequestFailed();
}

export const isAllInDoubt = () => isOutdated() || doubts().some((ids) => !ids);

/** For a key that only the server can carry out. Refused in time, it holds up no later key. */
export async function needServer() {
  if (!navigator.onLine || (status().trouble && !(await settled()))) throw new RequestFailed();
}

/** The segment, if it is what the server would show. */
export function sure(segment) {
  if (isInDoubt(segment)) throw new RequestFailed();
  return segment;
}

function isInDoubt(segment) {
  const touches = (ids) => [segment.id, ...proposalsOf(segment).keys()].some((id) => ids.includes(id));
  return isAllInDoubt() || doubts().some(touches);
}

/** As in `following_start`, a note is merged neither with the running text nor with another note. */
export const isBeforeNote = (segment) => Boolean(segment.nextElementSibling?.hasAttribute("data-opens-note"));

/**
 * An edit's steps with all that follows from them, and the ids for which that may be wrong.
 * An edit that breaks the project's rule on shapes has no steps: the server says what is left of it.
 */
export function foresee(own) {
  let isSure = true;
  const look = (id) => {
    const segment = byId(id);
    if (!segment || isInDoubt(segment)) isSure = false;
    return segment;
  };
  const back = stepsBack(own);
  takeSteps(own);
  const touched = [...new Set(idsIn(own.filter((step) => !("note" in step))))];
  const following = touched.map(look).filter(Boolean).flatMap((segment) => proposalSteps(segment, look));
  const fits = own.filter(({ state }) => STANDING.includes(state)).every(({ link }) => hasAllowedShape(link, look));
  takeSteps(back);
  return { steps: fits ? [...own, ...following] : [], unsure: isSure && fits ? [] : touched };
}

/** As in `Overlay`, a proposal is moot once either end is marked, or both are linked otherwise. */
function proposalSteps(segment, look) {
  const isLinked = (end) => linksOf(end, ["confirmed"]).length > 0;
  const isMoot = (far) => far && (far.dataset.mark || (isLinked(segment) && isLinked(far)));
  return [...proposalsOf(segment).keys()].flatMap((id) => {
    const before = cellsOf(segment).get(id) ?? "";
    if (before && before !== "proposed") return [];
    const state = segment.dataset.mark || isMoot(look(id)) ? "" : "proposed";
    return state === before ? [] : { link: [segment.id, id], state };
  });
}

function hasAllowedShape(link, look) {
  if ("manyToMany" in page) return true;
  const partnersOf = (id) => [look(id)].filter(Boolean).flatMap((end) => linksOf(end, STANDING).map(([, far]) => far));
  const several = link.map(partnersOf).filter((partners) => partners.length > 1);
  return "oneToOne" in page ? !several.length : several.flat().every((id) => partnersOf(id).length <= 1);
}
