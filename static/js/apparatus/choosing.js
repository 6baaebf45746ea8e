// The chosen variant, and the ways to another one.
import { get } from "../requests.js";
import { light, wordsOf } from "./lighting.js";
import { byId, given, phrase, say, show, textAt, withFields } from "./page.js";

const SETTLED = 90;
let chosenId, timer, latest;

export const entries = () => [...byId("part").querySelectorAll(".entry[data-state]")];
export const chosen = () => (chosenId ? byId(chosenId) : null);
export const has = (entry, trait) => entry.dataset.is.split(" ").includes(trait);
export const detailsUrl = () => withFields(given().details, { variant: chosenId });

/** A button for the chosen variant keeps the focus, so that it can be pressed again. */
export function enterTexts() {
  const active = document.activeElement;
  if (byId("chosen").contains(active) && active.checkVisibility()) return;
  (chosen() ?? byId("texts")).focus({ preventScroll: true });
}

export function choose(entry, { scroll = true, focus = true } = {}) {
  chosenId = entry?.id;
  light(chosenId, "current");
  byId("chosen").hidden = !entry;
  for (const control of entry ? document.querySelectorAll("#chosen :is([data-if], [data-unless])") : []) {
    const { if: needed, unless } = control.dataset;
    control.hidden = Boolean((needed && !has(entry, needed)) || (unless && has(entry, unless)));
  }
  if (focus) enterTexts();
  measureDesk();
  if (entry && scroll) bringIntoView(entry);
  clearTimeout(timer);
  latest = undefined;
  byId("details").ariaBusy = "true";
  timer = setTimeout(() => settle(scroll), SETTLED);
}

/** What can wait until the keys pause. */
async function settle(scroll) {
  history.replaceState(null, "", chosenId ? withFields(given().here, { variant: chosenId }) : given().here);
  if (!chosenId) return byId("details").replaceChildren();
  const mine = (latest = Symbol());
  const html = await get(detailsUrl()).then((response) => response.text());
  if (mine !== latest) return;
  byId("details").innerHTML = html;
  byId("details").ariaBusy = null;
  measureDesk();
  if (scroll) bringIntoView(chosen());
}

function bringIntoView(entry) {
  for (const own of [wordsOf(entry.id)[0], entry]) own?.scrollIntoView({ block: "nearest" });
}

function measureDesk() {
  document.documentElement.style.setProperty("--desk", `${byId("desk").offsetHeight}px`);
}

export function replacePart(html, options) {
  clearTimeout(timer);
  latest = undefined;
  show(html, options);
  for (const className of ["lit", "target"]) light(null, className);
}

/** With `stay`, the window and the focus stay where they are, and so does the choice if it can. */
export async function goTo(url, { push = true, stay = false } = {}) {
  replacePart(await textAt(url));
  if (push) history.pushState(null, "", url);
  say("");
  if (stay) return choose(chosen(), { scroll: false, focus: false });
  scrollTo(0, Math.min(scrollY, byId("controls").offsetTop));
  arrive({ focus: !byId("controls").contains(document.activeElement) });
}

export function arrive({ focus }) {
  const entry = given().chosen ? byId(given().chosen) : null;
  const target = byId("part").querySelector(`[data-at="${given().target}"]`);
  const line = given().line && target?.querySelector(`[data-line$=" ${CSS.escape(given().line)}"]`)?.parentElement;
  (line || target)?.classList.add("target");
  if (line) line.scrollIntoView({ block: "center" });
  else if (target?.previousElementSibling) target.scrollIntoView();
  entry?.scrollIntoView({ block: "center" });
  choose(entry, { focus });
  if (target) clearTimeout(timer); // The address keeps the passage.
}

const firstInSight = () => entries().find((entry) => entry.getBoundingClientRect().top >= 0);
export const nearest = () => firstInSight() ?? entries().at(-1);

export async function step(by) {
  say("");
  const all = entries();
  const next = chosen() ? all[all.indexOf(chosen()) + Number(by)] : (by > 0 ? firstInSight : nearest)();
  if (next) return choose(next);
  if (!(await turn(by))) say(phrase("no-further"));
}

/** To the nearest variant of the parts on that side. Without one, nothing changes. */
export async function turn(by) {
  const side = by > 0 ? "next" : "previous";
  for (let url = given()[side]; url; ) {
    const html = await textAt(url);
    const page = new DOMParser().parseFromString(html, "text/html");
    if (page.querySelector("#part .entry[data-state]")) {
      replacePart(html);
      history.pushState(null, "", url);
      choose(entries().at(by > 0 ? 0 : -1));
      return true;
    }
    url = page.getElementById("foot")?.dataset[side];
  }
  return false;
}

/** After a change: the variant that the server names, or else the one that followed it among the entries `before`. */
export async function chooseAgain(before) {
  const named = given().chosen || chosenId;
  if (!named || byId(named)) return choose(named ? byId(named) : null);
  const [position, now] = [before.findIndex(({ id }) => id === named), before.map(({ id }) => byId(id))];
  const offset = Number(given().chosenAt || before[position]?.dataset.offset);
  // A correction of the text gives all variants new names.
  const following =
    position >= 0 && now.some(Boolean)
      ? now.slice(position).find(Boolean)
      : entries().find((entry) => Number(entry.dataset.offset) >= offset);
  if (following) choose(following);
  else if (!(await turn(1))) choose(entries().at(-1));
}

new ResizeObserver(measureDesk).observe(byId("desk"));
