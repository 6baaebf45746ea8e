// The commands that decide on the chosen variant.
import { ask } from "../keys/modal.js";
import { choose, chosen, detailsUrl, has, nearest } from "./choosing.js";
import { byId, complain, phrase, say, textAt } from "./page.js";
import { send } from "./sending.js";

/** For a command that needs a variant. */
const onChosen = (command) => (argument) => (chosen() ? command(argument) : say(phrase("choose-first")));
const categoryOf = (entry) => entry.querySelector(".chip")?.textContent ?? "";
const moving = (edge) => onChosen((number) => send(edge, { number, version: byId("bounded").value }));

export const dismiss = onChosen(() => send(has(chosen(), "dismissed") ? "restore" : "dismiss"));
export const spelling = onChosen(() => send(has(chosen(), "spelled") ? "no-spelling" : "spelling"));
export const everywhere = onChosen(() => send("everywhere"));
export const [start, end] = ["start", "end"].map(moving);
export const join = onChosen((neighbour) => send(neighbour));
export const reset = onChosen(() => send("reset"));
export const unbound = onChosen(() => send("reset-boundaries"));
export const forget = (number) => send("forget", { number });
export const undo = () => send("undo");
export const redo = () => send("redo");

export const divide = onChosen(async () => {
  const details = new DOMParser().parseFromString(await textAt(detailsUrl()), "text/html");
  const cuts = details.getElementById("cuts")?.content;
  if (!cuts?.querySelector("button")) return complain(phrase(cuts ? "one-word" : "stale"));
  document.querySelector("#divide-dialog dl").replaceChildren(cuts);
  const [version, number] = (await ask("divide")).split(" ");
  if (number) await send("divide", { version, number });
});

export async function category() {
  const entry = quotedIn("category");
  if (!entry) return;
  const field = byId("category");
  const before = (field.value = categoryOf(entry));
  byId("uncategorise").hidden = !before;
  const answer = await ask("category", () => field.select());
  const text = { typed: field.value.trim(), none: "" }[answer] ?? answer.slice(1);
  if (answer && text !== before) await send("category", { text }, (now) => categoryOf(now) === before);
}

/** Without a chosen variant it takes the nearest, since the words that follow must not become commands. */
export function quotedIn(dialog) {
  if (!chosen()) choose(nearest());
  if (!chosen()) return say(phrase("choose-first"));
  document.querySelector(`#${dialog}-dialog .about`).replaceChildren(chosen().firstElementChild.cloneNode(true));
  return chosen();
}

function complete({ target, inputType }) {
  const typed = target.value;
  if (inputType !== "insertText" || target.selectionEnd < typed.length) return;
  const names = [...byId("categories").children].map((button) => button.textContent);
  const fitting = names.filter((name) => name.toLowerCase().startsWith(typed.toLowerCase()));
  const [shortest = ""] = fitting.sort((one, other) => one.length - other.length);
  target.setRangeText(shortest.slice(typed.length), typed.length, typed.length, "select");
}

function stepThroughWords(event) {
  const words = [...event.currentTarget.querySelectorAll("dd button")];
  const right = event.target.matches(":dir(rtl)") ? -1 : 1;
  const distance = { ArrowRight: right, ArrowLeft: -right, ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!distance) return;
  event.preventDefault();
  words[words.indexOf(event.target) + distance]?.focus();
}

byId("category").addEventListener("input", complete);
byId("divide-dialog").addEventListener("keydown", stepThroughWords);
byId("show-bounding").addEventListener("click", ({ currentTarget: button }) => {
  button.ariaExpanded = String(button.ariaExpanded !== "true");
  byId("bounded").value = "";
});
