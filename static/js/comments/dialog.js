// The dialog "Comments", which the workbench, the synopsis, the apparatus and the reading page share.
//
// It opens at once, with its fields, so that nothing typed waits for the server. It is opened at
// `{ place, threads, asks }`: the address of a place, if there is one, the keys of the open threads that the page
// knows there, and whether the user wants a new question even so.
import { onNews } from "../live.js";
import { draftFor, drafts, mayWrite } from "./drafts.js";
import { articleOf, emptyThread, forget, formOf, refresh } from "./threads.js";
import { allSent, fieldOf, newForm, on, reasonOf } from "./writing.js";

const byId = (id) => document.getElementById(id);
export const dialog = byId("comments-dialog");
const [asking, trouble, unsent] = ["asking", "comments-trouble", "unsent-comment"].map(byId);
const list = dialog?.querySelector(".threads");
let address;

/** The address of the place that these fields name. `url` is that of a pair, if the page is about one. */
export const placeAt = (fields, url = dialog.dataset.url) =>
  `${url}${url.includes("?") ? "&" : "?"}${new URLSearchParams(fields)}`;

/** For a dialog that has just been opened. */
export function present({ place, threads = [], asks = false }) {
  const { work, url } = dialog.dataset;
  address = place ?? url;
  forget(list);
  list.replaceChildren(...threads.map((thread) => emptyThread(work, thread)));
  asking.querySelector(".topic").replaceChildren();
  formOf(asking, "ask")?.remove();
  asking.hidden = !(place && mayWrite);
  if (!asking.hidden) asking.append(newForm("ask", { work, place }));
  asking.open = asks || !threads.length || Boolean(place && draftFor({ place }));
  const fields = [...dialog.querySelectorAll("textarea")].filter((one) => asking.open || !asking.contains(one));
  const field = (asks ? undefined : fields.find(({ value }) => value)) ?? fields.at(-1);
  field?.focus();
  field?.setSelectionRange(field.value.length, field.value.length);
  unsent.hidden = trouble.hidden = true;
  dialog.classList.add("loading");
  load().then(() => document.activeElement.scrollIntoView({ block: "nearest" }));
}

/** For a page without a queue of keys. */
export function show(at) {
  dialog.showModal();
  present(at);
}

async function load(also) {
  try {
    const page = await refresh(list, address, also);
    if (!page) return true;
    asking.querySelector(".topic").replaceWith(page.querySelector(".topic"));
    dialog.classList.remove("loading");
    return (trouble.hidden = true);
  } catch (error) {
    trouble.textContent = reasonOf(error);
    return (trouble.hidden = false);
  }
}

async function showStored({ thread, form }) {
  if (!dialog.open || (form && !dialog.contains(form) && form.dataset.kind === "ask")) return;
  await load([thread]);
  const answer = formOf(articleOf(list, thread), "answer");
  if (form?.dataset.kind !== "ask" || fieldOf(form).value || !answer) return;
  if (dialog.open) fieldOf(answer).focus();
  asking.open = false;
}

const draftHere = () => drafts().find(({ work }) => work === dialog.dataset.work);

async function showUnsent() {
  await allSent();
  const draft = mayWrite && !dialog.open && draftHere();
  unsent.hidden = !draft;
  if (draft) unsent.querySelector("q").textContent = draft.text;
}

/** `open` is how the page opens the dialog at a place. Its controls for that are hidden until now. */
export function startDialog(open) {
  for (const control of document.querySelectorAll("[data-comments]")) control.hidden = false;
  unsent.querySelector("button").addEventListener("click", () => {
    const { place, thread } = draftHere() ?? {};
    if (place || thread) open({ place, threads: thread ? [thread] : [] });
    else showUnsent();
  });
  dialog.addEventListener("close", showUnsent);
  addEventListener("storage", showUnsent);
  on("stored", showStored);
  on("settled", showUnsent);
  onNews("comments", () => !dialog.open || load());
  showUnsent();
}
