// Commands that ask something first.
import { textsIn } from "../outbox.js";
import { submit, submitAndWait } from "./editing.js";
import { focused, focusedId } from "./focus.js";
import { needServer } from "./foresight.js";
import { ask } from "../keys/modal.js";
import { fetchText, page, phrase } from "./page.js";
import { byId, noteOf } from "./segments.js";

export const help = () => ask("help");

/** However the dialog or the page is closed, what was typed is saved. */
export async function note() {
  const segment = await focused();
  const field = document.querySelector("#note-dialog textarea");
  const before = (field.value = noteOf(segment));
  const edit = { action: "note", segment: segment.id, texts: textsIn(page) };
  const save = () => {
    const text = field.value.trim();
    if (text !== before) submit({ ...edit, text }, [{ segment: focusedId(), note: text }], phrase("did-note"));
  };
  addEventListener("pagehide", save);
  await ask("note");
  removeEventListener("pagehide", save);
  save();
}

export async function split() {
  await needServer();
  const { id } = await focused();
  byId("split-places").innerHTML = await fetchText(`split/?at=${id}`);
  const firstPlace = () => document.querySelector(".parts [data-likely]") ?? document.querySelector(".parts button");
  const part = await ask("split", () => firstPlace()?.focus());
  if (!part) return;
  const texts = textsIn(document.querySelector("#split-places template").dataset);
  const steps = [{ segment: focusedId(), reshaping: true }];
  submitAndWait({ action: "split", segment: part, texts }, steps, phrase("did-split"));
}

export async function acceptAbove() {
  if (!byId("doubt")) return;
  await needServer();
  const field = byId("threshold");
  if (await ask("threshold", () => field.select())) {
    submitAndWait({ action: "accept-above", score: field.valueAsNumber, texts: textsIn(page) }, [], "");
  }
}

byId("note-dialog").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey) return;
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
