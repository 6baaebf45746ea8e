// Comments in the apparatus. A thread on a variant is marked at its entry, and any other at its paragraph.
import { chosen } from "../apparatus/choosing.js";
import { byId, given, phrase, say } from "../apparatus/page.js";
import { ask } from "../keys/modal.js";
import { inTurn } from "../keys/queue.js";
import { dialog, placeAt, present, startDialog } from "./dialog.js";
import { mark, meet, numbersIn, openThreads, showMarkers, threadsOn } from "./markers.js";

const open = (at) => ask("comments", () => present(at));
const keysAt = (marker) => marker?.dataset.threads.split(" ") ?? [];

/** `id` is that of an entry, or else the start of a paragraph. Without one, it is about the chosen variant. */
export function comments(id) {
  if (!dialog) return undefined;
  const entry = id ? byId(id) : chosen();
  if (id && !entry) return open({ threads: keysAt(document.querySelector(`.asked[data-with="${id}"]`)) });
  if (!entry) return say(phrase("choose-first"));
  const place = placeAt({ variant: entry.id }, given().commentsUrl);
  return open({ place, threads: keysAt(entry.querySelector(".asked")) });
}

/** A variant's name has the lemma and one reading, each as version, revision, start and length. */
function readingsOf({ id }) {
  const numbers = numbersIn(id);
  return [0, 4].map((at) => [numbers[at], numbers[at + 2], numbers[at + 2] + numbers[at + 3]]);
}

/** The entries with the thread's very words, or else those that share some. */
function entriesOf({ readings }, entries) {
  const same = entries.filter(([, own]) => own.every((one) => readings.some((other) => `${one}` === `${other}`)));
  const near = entries.filter(([, own]) => own.some((one) => readings.some((other) => meet(one, other))));
  return (same.length ? same : near).map(([entry]) => entry);
}

function paint() {
  const entries = [...byId("part").querySelectorAll(".entry[data-state]")].map((one) => [one, readingsOf(one)]);
  const placed = new Map(openThreads().map((thread) => [thread, entriesOf(thread, entries)]));
  const offer = (marker, id) => marker && Object.assign(marker.dataset, { do: "comments", with: id });
  for (const [entry] of entries) {
    offer(mark(entry, openThreads().filter((thread) => placed.get(thread).includes(entry))), entry.id);
  }
  for (const { dataset, firstElementChild: text } of byId("part").children) {
    const span = [numbersIn(dataset.at)[0], Number(dataset.start), Number(dataset.end)];
    offer(mark(text, threadsOn([span]).filter((thread) => !placed.get(thread).length)), dataset.start);
  }
}

if (dialog) {
  startDialog((at) => inTurn(() => open(at)));
  showMarkers("part", paint);
}
