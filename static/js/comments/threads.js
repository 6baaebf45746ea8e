// A list of threads, in the dialog or on the page of questions. The server's part of a thread is replaced when it
// changes. Its forms belong to the browser, so that news never disturb whoever is writing.
import { getQuietly } from "../live.js";
import { draftFor, drafts, mayWrite } from "./drafts.js";
import { discard, fieldOf, newForm, on, sendButton } from "./writing.js";

const served = new WeakMap();
const latest = new WeakMap();

export const articleOf = (list, thread) => list.querySelector(`[data-thread="${thread}"]`);
export const formOf = (article, kind) => article?.querySelector(`[data-kind="${kind}"]`);
const aboutOf = ({ dataset }) => ({ work: dataset.work, thread: dataset.thread });

/** One that can be answered before the server has sent it. */
export function emptyThread(work, thread) {
  const article = Object.assign(document.createElement("article"), { className: "thread", tabIndex: -1 });
  Object.assign(article.dataset, { work, thread, standing: "open" });
  article.append(Object.assign(document.createElement("div"), { className: "talk" }));
  return equip(article);
}

/** Give it its form for an answer, and those of its unsent changes. */
export function equip(article) {
  if (!mayWrite || "closed" in article.dataset) return article;
  const about = aboutOf(article);
  if (!formOf(article, "answer")) article.append(newForm("answer", about));
  const draft = drafts().find(({ thread, comment }) => comment && thread === about.thread);
  if (draft && !formOf(article, "change")) openChange(article, draft.comment);
  return article;
}

function openChange(article, comment, text) {
  formOf(article, "change")?.remove();
  const form = newForm("change", { ...aboutOf(article), comment }, text);
  formOf(article, "answer").before(form);
  return form;
}

/** Fetch the threads of this address, and those in `also` or on screen. Gives the answer, unless a later one is due. */
export async function refresh(list, address, also = []) {
  const [url, mine] = [new URL(address, location.href), Symbol()];
  latest.set(list, mine);
  const shown = [...list.children].map(({ dataset }) => dataset.thread);
  for (const thread of new Set([...also, ...shown])) url.searchParams.append("keep", thread);
  const page = new DOMParser().parseFromString(await (await getQuietly(url)).text(), "text/html");
  if (latest.get(list) !== mine) return undefined;
  const fresh = [...page.querySelectorAll(".threads > .thread")];
  let next = null;
  for (const article of fresh.toReversed()) {
    const own = articleOf(list, article.dataset.thread) ?? list.insertBefore(article.cloneNode(true), next);
    update(own, article);
    next = own;
  }
  for (const article of [...list.children]) {
    if (fresh.some(({ dataset }) => dataset.thread === article.dataset.thread)) continue;
    if (draftFor(aboutOf(article)) || formOf(article, "change")) article.firstElementChild.replaceChildren();
    else article.remove();
  }
  return page;
}

/** The tab "Questions" counts the open ones. A page that came without the tab gets it when it is next loaded. */
export function showCount(count) {
  const tab = document.querySelector('.tabs a[href*="/questions/"]');
  const sign = tab?.querySelector(".count") ?? tab?.appendChild(document.createElement("span"));
  if (sign) Object.assign(sign, { className: "count", textContent: count, hidden: !count });
}

export const forget = (list) => latest.delete(list);

function update(article, fresh) {
  if (served.get(article) === fresh.outerHTML) return;
  served.set(article, fresh.outerHTML);
  const [old, talk, active] = [article.firstElementChild, fresh.firstElementChild, document.activeElement];
  for (const { dataset } of old.querySelectorAll("details[open]")) {
    talk.querySelector(`[data-part="${dataset.part}"]`)?.setAttribute("open", "");
  }
  // Whoever has the focus in it was reading it, also if it has been resolved meanwhile.
  const hadFocus = article.contains(active);
  if (hadFocus && article.dataset.standing === "open") talk.querySelector("[data-part=all]")?.setAttribute("open", "");
  const comment = active.closest("[data-comment]")?.dataset.comment;
  Object.assign(article.dataset, fresh.dataset);
  old.replaceWith(talk);
  equip(article);
  if (!hadFocus || (active.isConnected && active.checkVisibility())) return;
  (talk.querySelector(`[data-comment="${comment}"] [name=deleted]`) ?? article).focus({ preventScroll: true });
}

addEventListener("click", ({ target }) => {
  const [button, article] = [target.closest(".thread button[type=button]"), target.closest(".thread")];
  if (button?.name) sendButton(button);
  else if (button?.matches("[data-cancel]")) closeChange(button.form);
  else if (button?.matches("[data-change]")) {
    const item = button.closest("[data-comment]");
    fieldOf(openChange(article, item.dataset.comment, item.querySelector(".wording").textContent)).focus();
  }
});

function closeChange(form) {
  const [article, hadFocus] = [form.closest(".thread"), form.contains(document.activeElement)];
  discard(form);
  form.remove();
  if (hadFocus) article.focus({ preventScroll: true });
}

on("stored", ({ form }) => form?.dataset.kind === "change" && !fieldOf(form).value && closeChange(form));
