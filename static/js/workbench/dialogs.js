// Commands that ask something first.
import { get } from "../requests.js";
import { submit } from "./editing.js";
import { enterTexts, focused } from "./focus.js";
import { settled } from "./outbox.js";
import { page, phrase } from "./page.js";
import { byId, noteOf } from "./segments.js";

/** The value of the button that closed the dialog, or "" after Escape. */
function ask(name) {
  const dialog = byId(`${name}-dialog`);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  }).finally(enterTexts);
}

export const help = () => ask("help");

/** However the dialog or the page is closed, what was typed is saved. */
export async function note() {
  const segment = await focused();
  const field = document.querySelector("#note-dialog textarea");
  const before = (field.value = noteOf(segment));
  const save = () => {
    const text = field.value.trim();
    if (text !== before) submit({ action: "note", segment: segment.id, text }, [{ segment: segment.id, note: text }], phrase("did-note"));
  };
  addEventListener("pagehide", save);
  await ask("note");
  removeEventListener("pagehide", save);
  save();
}

export async function split() {
  await settled();
  const segment = await focused();
  htmx.swap("#split-places", await (await get(`${page.url}split/?at=${segment.id}`)).text(), { swapStyle: "innerHTML" });
  const answer = ask("split");
  (document.querySelector(".parts [data-likely]") ?? document.querySelector(".parts button"))?.focus();
  const part = await answer;
  if (part) submit({ action: "split", segment: part }, [{ segment: segment.id, reshaping: true }], phrase("did-split"));
}

export async function acceptAbove() {
  if (byId("doubt") && (await ask("threshold"))) submit({ action: "accept-above", score: byId("threshold").valueAsNumber }, [], "");
}

byId("note-dialog").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  event.currentTarget.close();
});

byId("split-dialog").addEventListener("keydown", (event) => {
  const words = [...document.querySelectorAll(".parts button")];
  const right = document.querySelector(".parts")?.dir === "rtl" ? -1 : 1;
  const distance = { ArrowRight: right, ArrowLeft: -right, ArrowDown: 8, ArrowUp: -8 }[event.key];
  if (!distance) return;
  event.preventDefault();
  words[Math.min(Math.max(words.indexOf(event.target) + distance, 0), words.length - 1)]?.focus();
});
