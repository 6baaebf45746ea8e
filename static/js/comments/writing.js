// The forms in which comments are written, and sending what they and a thread's buttons say.
import { newChannel } from "../channel.js";
import { request } from "../requests.js";
import { draftFor, given, keep, phrase } from "./drafts.js";

const GIVE_UP_AFTER = 20_000;
const forms = new WeakMap();
let sending = Promise.resolve();

/** "stored" comes with the thread's key and the form, if any. "settled" follows a failure too. */
export const { emit, on } = newChannel();

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
export const fieldOf = (form) => form?.querySelector("textarea");

function urlOf({ place, thread, comment }) {
  return place ?? (comment ? given.commentUrl : given.threadUrl).replace("/0/", `/${comment ?? thread}/`);
}

/** `kind` is "ask", "answer" or "change". `about` has the fields of a draft that say where it belongs. */
export function newForm(kind, about, text = "") {
  const form = document.querySelector(`#commenting [data-form="${kind}"]`).content.firstElementChild.cloneNode(true);
  const [field, draft] = [fieldOf(form), draftFor(about)];
  field.value = draft?.text ?? text;
  forms.set(form, { ...about, key: draft?.key ?? newKey() });
  field.addEventListener("input", () => keepTyped(form));
  field.addEventListener("keydown", (event) => {
    // With an input method, as for Japanese, Enter chooses a word.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(form, event.submitter?.name ? { [event.submitter.name]: event.submitter.value } : {});
  });
  return form;
}

function keepTyped(form) {
  const text = fieldOf(form).value;
  // Emptied, it begins another comment, which must not replace one that did arrive.
  if (!text.trim()) forms.get(form).key = newKey();
  keep({ ...forms.get(form), text });
}

export function discard(form) {
  fieldOf(form).value = "";
  keepTyped(form);
}

/** The field is read when its turn comes, so a second Enter finds it empty. */
function submit(form, more) {
  inOrder(async () => {
    const [field, draft] = [fieldOf(form), forms.get(form)];
    const text = field.value;
    if (!text.trim() && !more.resolved) return field.focus();
    const thread = await post(urlOf(draft), text.trim() ? { text, key: draft.key, ...more } : more, form);
    if (!thread) return;
    // What was typed meanwhile stays. If it alters the words that were sent, their key makes it replace them.
    if (field.value === text || (!draft.comment && field.value.startsWith(text))) {
      field.value = field.value.slice(text.length).trimStart();
      draft.key = newKey();
    }
    keepTyped(form);
    emit("stored", { thread, form });
  });
}

/** For a button that names a field and its value, in a thread or in one of its comments. */
export function sendButton(button) {
  const article = button.closest("[data-thread]");
  const about = { thread: article.dataset.thread, comment: button.closest("[data-comment]")?.dataset.comment };
  inOrder(async () => {
    const thread = await post(urlOf(about), { [button.name]: button.value }, article);
    if (thread) emit("stored", { thread });
  });
}

function inOrder(task) {
  sending = sending.then(task).catch(reportError).finally(() => emit("settled"));
}

export const allSent = () => sending;

/** The thread's key, or nothing after a failure, which is told at the end of the `host`. */
async function post(url, fields, host) {
  host.querySelector(":scope > .error")?.remove();
  host.ariaBusy = "true";
  const options = { method: "POST", body: new URLSearchParams(fields), signal: AbortSignal.timeout(GIVE_UP_AFTER) };
  const whole = async (response) => ({ ok: response.ok, status: response.status, body: await response.text() });
  const answer = await request(url, options).then(whole, () => ({})).catch(() => ({}));
  host.ariaBusy = null;
  if (answer.ok) return String(JSON.parse(answer.body).thread);
  const textContent = [reasonOf(answer), "key" in fields ? phrase("not-sent") : ""].join(" ");
  host.append(Object.assign(document.createElement("p"), { className: "notice error", role: "alert", textContent }));
}

/** The page's own place for trouble lies behind a dialog. */
export function reasonOf({ status, body }) {
  const { offline, signedOut, failed } = document.getElementById("trouble").dataset;
  if ([403, 404].includes(status)) return phrase(status);
  return status ? { 401: signedOut, 409: body, 422: body, 507: body }[status] || failed : offline;
}
