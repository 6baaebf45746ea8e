// Commands that ask something first.
import { submit, submitAndWait } from "./editing.js";
import { focused } from "./focus.js";
import { needServer } from "./foresight.js";
import { ask } from "../keys/modal.js";
import { fetchText, phrase } from "./page.js";
import { byId, noteOf } from "./segments.js";

export const help = () => ask("help");

/** However the dialog or the page is closed, what was typed is saved. */
export async function note() {
  const segment = await focused();
  const field = document.querySelector("#note-dialog textarea");
  const before = (field.value = noteOf(segment));
  const save = () => {
    const text = field.value.trim();
    if (text !== before) {
      submit({ action: "note", segment: segment.id, text }, [{ segment: segment.id, note: text }], phrase("did-note"));
    }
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
  if (part) submitAndWait({ action: "split", segment: part }, [{ segment: id, reshaping: true }], phrase("did-split"));
}

export async function acceptAbove() {
  if (!byId("doubt")) return;
  await needServer();
  const field = byId("threshold");
  if (await ask("threshold", () => field.select())) {
    submitAndWait({ action: "accept-above", score: field.valueAsNumber }, [], "");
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
