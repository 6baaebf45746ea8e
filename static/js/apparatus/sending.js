// Sending an edit, and showing what came of it.
import { holdsKeys } from "../keys/queue.js";
import { chooseAgain, chosen, entries, replacePart } from "./choosing.js";
import { answerTo, byId, complain, given, phrase, say, textAt, withFields } from "./page.js";

let isSending = false;

/**
 * Whether it was saved. The edit has a key, so it does no harm if it arrives twice.
 * If a colleague has changed the variant, it is sent once more where the new entry `isStillRight` for it.
 */
export async function send(action, fields = {}, isStillRight = () => false) {
  const [entry, before] = [chosen(), entries()];
  const named = entry ? { name: entry.id, state: entry.dataset.state } : {};
  const key = crypto.getRandomValues(new BigUint64Array(2)).join("").slice(0, 32);
  const body = new URLSearchParams({ action, key, ...named, ...fields });
  isSending = true;
  const { ok, status, text } = await answerTo(given().edit, { method: "POST", body });
  isSending = false;
  if (ok) {
    replacePart(text);
    say(given().said || phrase("saved"));
  } else if (status === 409) {
    const dismissed = new URL(given().here, location.href).searchParams.get("dismissed") ?? "without";
    replacePart(await textAt(withFields(given().here, { variant: entry?.id ?? "", dismissed })));
    if (chosen() && isStillRight(chosen())) return send(action, fields);
    complain(phrase(entry && !byId(given().chosen) ? "stale-gone" : "stale"));
  } else {
    const forbidden = phrase("forbidden");
    complain({ 403: forbidden, 404: forbidden, 422: text, 507: text }[status] || byId("trouble").dataset.failed);
    return false;
  }
  await chooseAgain(before);
  return ok;
}

addEventListener("beforeunload", (event) => (isSending || holdsKeys()) && event.preventDefault());
