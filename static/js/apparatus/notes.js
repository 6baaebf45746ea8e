// Notes on variants. From its first letter until the server has it, a note is kept in this browser as a draft.
import { ask } from "../keys/modal.js";
import { chosen, goTo } from "./choosing.js";
import { quotedIn } from "./editing.js";
import { byId, complain, given, phrase, withFields } from "./page.js";
import { send } from "./sending.js";

const PREFIX = `crossline-note:${byId("drafts").dataset.owner}:`;
const [dialog, field] = [byId("note-dialog"), document.querySelector("#note-dialog textarea")];
const drafts = new Map();
let writing;

const noteOf = (entry) => entry?.querySelector(".note")?.textContent ?? "";

/** Without a `draft`, the stored one is deleted. */
function keep(name, draft) {
  if (draft) drafts.set(name, draft);
  else drafts.delete(name);
  inStorage((storage) => {
    if (draft) storage.setItem(PREFIX + name, JSON.stringify(draft));
    else storage.removeItem(PREFIX + name);
  });
}

function inStorage(act) {
  try {
    act(localStorage);
  } catch {
    // Without storage, drafts last as long as the page, which asks before it is left.
  }
}

/** However the dialog is closed, what was typed is saved. */
export async function note(resumed) {
  const entry = quotedIn("note");
  if (!entry) return;
  const [name, before] = [entry.id, noteOf(entry)];
  const draft = drafts.get(resumed ?? name);
  // What a colleague wrote meanwhile stays, above the draft.
  const isNews = draft && before && before !== draft.before && before !== draft.text;
  field.value = isNews ? `${before}\n\n${draft.text}` : (draft?.text ?? before);
  writing = { name, before, lemma: entry.querySelector(".lemma").textContent };
  if (resumed) keep(resumed);
  keepTyped();
  await ask("note", () => field.setSelectionRange(field.value.length, field.value.length));
  const text = field.value.trim();
  try {
    if (text === before || (await send("note", { text }, (now) => noteOf(now) === before))) keep(name);
  } finally {
    writing = undefined;
    showDrafts();
  }
}

function keepTyped() {
  const { name, ...rest } = writing;
  keep(name, field.value.trim() === writing.before ? undefined : { ...rest, text: field.value.trim() });
}

/** If its variant is gone, the draft goes to the chosen one. */
export async function resume(name) {
  const [other, here] = [chosen()?.id, given().here];
  await goTo(withFields(here, { variant: name }));
  if (!chosen() && other) await goTo(withFields(here, { variant: other }), { push: false });
  return chosen() ? note(name) : complain(phrase("variant-gone"));
}

export function discard(name) {
  keep(name);
  showDrafts();
}

function showDrafts() {
  for (const [name, { text }] of drafts) if (byId(name) && noteOf(byId(name)) === text) keep(name);
  const notices = [...drafts].map(([name, { lemma, text }]) => {
    const notice = byId("draft").content.cloneNode(true);
    notice.querySelector(".words").textContent = lemma;
    notice.querySelector(".note").textContent = text;
    for (const button of notice.querySelectorAll("button")) button.dataset.with = name;
    return notice;
  });
  byId("drafts").replaceChildren(...notices);
}

field.addEventListener("input", keepTyped);
field.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  dialog.close();
});
addEventListener("beforeunload", (event) => dialog.open && drafts.has(writing.name) && event.preventDefault());

inStorage((storage) => {
  const own = Object.keys(storage).filter((key) => key.startsWith(PREFIX));
  for (const key of own) drafts.set(key.slice(PREFIX.length), JSON.parse(storage.getItem(key)));
});
showDrafts();
