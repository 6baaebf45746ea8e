// The dialog "Words" over the synopsis. Each layer's edits leave from an outbox, as the workbench's do.
import { newChannel } from "../channel.js";
import { holdsKeys, inTurn } from "../keys/queue.js";
import { wordInUse } from "../lighting/words.js";
import { openOutbox } from "../outbox.js";
import { showTrouble } from "../requests.js";
import { passages, rowNumbered } from "../synopsis/blocks.js";
import { showHere } from "../synopsis/moving.js";
import { showSoon as showUnsent } from "../unsent.js";
import { correctWords } from "./dialog.js";
import { dialog, phrase } from "./passage.js";

const hosts = new Map();
let isChanged = false;
let warning = "";

function hostFor(given) {
  if (!hosts.has(given.layer)) hosts.set(given.layer, newHost(given));
  return hosts.get(given.layer);
}

function newHost({ layer, layerUrl, token, texts }) {
  const { emit, on } = newChannel();
  const outbox = openOutbox({ layer, url: layerUrl, token, texts }, emit);
  const submit = (edit) => outbox.send(edit, { steps: [], unsure: [] });
  let answer;
  on("answered", (news) => {
    answer = news;
    isChanged = true;
    dispatchEvent(new Event("word-links-changed"));
  });
  on("stale", () => (isChanged = true));
  on("refused", ({ notice }) => dialog.open || showTrouble(notice, { kept: true }));
  on("outbox", () => dialog.open || catchUp());
  async function invert(action) {
    const key = submit({ action });
    await outbox.settled();
    return answer?.edit.key === key ? answer : undefined;
  }
  return { outbox, on, submit, invert, shown: (given) => outbox.follow(given.token) };
}

/** Behind the closed dialog, show what was stored and tell of what was not. */
async function catchUp() {
  const states = [...hosts.values()].map(({ outbox }) => outbox.status());
  const troubled = states.find(({ trouble }) => trouble);
  const text = troubled ? phrase("left-unsaved") : "";
  if (text !== warning) showTrouble((warning = text), { kept: Boolean(text) });
  showUnsent();
  if (!isChanged || states.some(({ waiting, trouble }) => waiting && trouble !== "stale")) return;
  isChanged = false;
  const row = document.activeElement.closest("#passages .row")?.dataset.row;
  await showHere(passages().dataset.url);
  if (document.activeElement === document.body) focusRow(row);
}

const focusRow = (number) => rowNumbered(number)?.querySelector(".more")?.focus({ preventScroll: true });

addEventListener("beforeunload", (event) => {
  const isTroubled = [...hosts.values()].some(({ outbox }) => outbox.status().trouble);
  if (holdsKeys() || (isTroubled && !document.activeElement.closest("[data-trouble] a"))) event.preventDefault();
});

/** `button` is the row menu's for a pair. It opens on the word in use, or else on the cell's first. */
export function correct(button, cell) {
  const { url, a, b } = button.dataset;
  const row = cell.closest(".row");
  const cellOf = (version) => row.querySelector(`[data-cite^="${version}-"]`);
  const word = wordInUse(row);
  const from = [word?.element.closest("[data-cite]"), cell, cellOf(a)].find((one) => [a, b].map(cellOf).includes(one));
  const [version, revision, start] = from.dataset.cite.split("-");
  const offset = from.contains(word?.element ?? null) ? word.id.split("-")[1] : start;
  const query = new URLSearchParams({
    at: `${version === a ? "a" : "b"}-${offset}`,
    texts: [a, b].map((one) => (one === version ? revision : 0)).join("."),
  });
  // What is added and what is dropped is told from the base text, or else from the left.
  const { base } = passages().dataset;
  const isBLeft = cellOf(b).compareDocumentPosition(cellOf(a)) & Node.DOCUMENT_POSITION_FOLLOWING;
  if (base === b || (base !== a && isBLeft)) query.set("backwards", 1);
  inTurn(async () => {
    // A passage that was read before the last edit arrived would lack it, and name an old state.
    await Promise.all([...hosts.values()].map(({ outbox }) => outbox.settled()));
    await correctWords(`${url}?${query}`, hostFor);
    if (!row.isConnected) focusRow(row.dataset.row);
    catchUp();
  });
}
