// The apparatus: its keys, clicks and controls, and the commands that they stand for.
import { comments } from "../comments/apparatus.js";
import { readKey } from "../keyboard.js";
import { ask } from "../keys/modal.js";
import { holdsKeys, inTurn, readKeysWith } from "../keys/queue.js";
import { arrive, choose, chosen, enterTexts, goTo, step } from "./choosing.js";
import "./colleagues.js";
import { entriesAt } from "./lighting.js";
import { byId, given, moveOn, say, withFields } from "./page.js";

const controls = byId("controls");
const COMMANDS = { step, close, words, comments, toggleDismissed, help: () => ask("help") };
const KEYS = {
  j: ["step", 1],
  k: ["step", -1],
  ArrowRight: ["step", 1],
  ArrowLeft: ["step", -1],
  Escape: ["close"],
  w: ["words"],
  i: ["comments"],
  v: ["toggleDismissed"],
  "?": ["help"],
  x: ["dismiss"],
  c: ["category"],
  n: ["note"],
  s: ["spelling"],
  e: ["everywhere"],
  1: ["start", -1],
  2: ["start", 1],
  3: ["end", -1],
  4: ["end", 1],
  m: ["join", "next"],
  d: ["divide"],
  r: ["reset"],
};
const WITH_SHIFT = { m: ["join", "previous"], r: ["unbound"], ArrowLeft: [], ArrowRight: [] };
// A key that is held down may move and undo, but must not dismiss a page unread.
const MAY_REPEAT = ["step", "undo", "redo"];
let isPointing = false;

function close() {
  say("");
  choose(null);
}

function words() {
  const entry = chosen();
  location.assign(withFields(given().words, entry ? { variant: entry.id } : { at: blockInSight().dataset.at }));
}

function toggleDismissed() {
  const url = new URL(given().here, location.href);
  if (url.searchParams.has("dismissed")) url.searchParams.delete("dismissed");
  else url.searchParams.set("dismissed", "with");
  return goTo(url.href, { stay: true }).then(enterTexts);
}

function blockInSight() {
  const blocks = [...byId("part").children];
  return chosen()?.closest("[data-at]") ?? blocks.find((one) => one.getBoundingClientRect().bottom > 0) ?? blocks[0];
}

function commandFor({ name, shift, shortcut }) {
  if (shortcut) return { z: [shift ? "redo" : "undo"], y: ["redo"] }[name];
  return (shift && WITH_SHIFT[name]) || KEYS[name];
}

function taskFor(event) {
  if (document.activeElement.matches("select") && /^(Arrow|Escape)/.test(event.key)) return undefined;
  const [command, argument] = commandFor(readKey(event)) ?? [];
  if (!COMMANDS[command]) return undefined;
  return () => {
    moveOn(event);
    return (!event.repeat || MAY_REPEAT.includes(command)) && COMMANDS[command](argument);
  };
}

/** Where several entries quote a word, each click takes the next. */
function clickOnText(event) {
  const ids = entriesAt(event.target).filter((id) => byId(id).dataset.state);
  if (!ids.length || event.target.closest("a") || !getSelection().isCollapsed) return;
  inTurn(() => {
    moveOn(event);
    say("");
    choose(byId(ids[(ids.indexOf(chosen()?.id) + 1) % ids.length]));
  });
}

function clickOnButton(event, { do: command, with: argument }) {
  if (!holdsKeys() && event.detail) enterTexts(); // After a click, the keys belong to the text again.
  inTurn(() => {
    moveOn(event);
    return COMMANDS[command](argument);
  });
}

function chosenUrl(fields) {
  return withFields(`${location.pathname}?${new URLSearchParams(new FormData(controls))}`, fields);
}

function change({ target }) {
  const part = new URL(given().here, location.href).searchParams.get("part");
  const at = target.id === "chapter" ? target.value : blockInSight().dataset.at;
  const isSwitch = ["ignore", "dismissed"].includes(target.name);
  const isTyped = ["page", "line"].includes(target.id);
  const url = chosenUrl(isSwitch ? { part } : { at, ...(isTyped && { [target.id]: target.value }) });
  // The next key is meant for the text, unless it is the keyboard that is going through the choices.
  if (isTyped || (isPointing && target.name !== "show")) enterTexts();
  inTurn(() => goTo(url, { stay: isSwitch || target.name === "show" }));
}

addEventListener("click", (event) => {
  const button = event.target.closest("[data-do]");
  const link = event.target.closest("[data-turn], #part a, #show-news");
  if (button) clickOnButton(event, button.dataset);
  else if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    inTurn(() => goTo(link.id === "show-news" ? location.href : link.href));
  } else clickOnText(event);
});
controls.addEventListener("pointerdown", () => (isPointing = true));
addEventListener("keydown", () => (isPointing = false));
controls.addEventListener("change", change);
controls.addEventListener("submit", (event) => event.preventDefault());
addEventListener("popstate", () => inTurn(() => goTo(location.href, { push: false })));

readKeysWith(taskFor, { enterTexts, opensAField: /^[nci]$/ });
arrive({ focus: Boolean(given().chosen) });
// Keys wait their turn while an editor's commands are loaded.
if (given().edit) inTurn(async () => Object.assign(COMMANDS, await import("./editing.js"), await import("./notes.js")));
