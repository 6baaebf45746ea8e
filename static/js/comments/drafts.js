// From its first letter until the server has it, a comment is kept in this browser as a draft.
//
// A draft is `{ text, key, work, thread, comment }`, and a new question has its `place` instead of the last two.
import { phrasesIn } from "../requests.js";

/** A page has this element unless the user is blind on its work. */
export const given = document.getElementById("commenting")?.dataset;
export const mayWrite = Boolean(given && "mayWrite" in given);
export const phrase = phrasesIn("commenting");

const PREFIX = `crossline-comment:${given?.owner}:`;
const unstored = new Map();

export const nameOf = ({ place, thread, comment }) => place ?? `${thread}:${comment ?? ""}`;
export const draftFor = (about) => drafts().find((draft) => nameOf(draft) === nameOf(about));

/** Read each time, since another tab may have sent one. */
export function drafts() {
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const stored = own.map((key) => JSON.parse(localStorage.getItem(key)));
    return [...unstored.values(), ...stored.filter((draft) => !unstored.has(nameOf(draft)))];
  } catch {
    return [...unstored.values()];
  }
}

/** One without words is forgotten. */
export function keep(draft) {
  const [name, hasWords] = [nameOf(draft), Boolean(draft.text.trim())];
  unstored.delete(name);
  try {
    if (hasWords) localStorage.setItem(PREFIX + name, JSON.stringify(draft));
    else localStorage.removeItem(PREFIX + name);
  } catch {
    if (hasWords) unstored.set(name, draft);
  }
}

// Without storage, drafts last as long as the page, which asks before it is left.
addEventListener("beforeunload", (event) => unstored.size && event.preventDefault());
