// The page of questions. What is answered or resolved here stays on it until it is loaded again.
import { onNews } from "../live.js";
import { showFailure } from "../requests.js";
import { drafts } from "./drafts.js";
import { articleOf, equip, refresh, showCount } from "./threads.js";
import { on } from "./writing.js";

const list = document.querySelector(".threads");
const filters = document.getElementById("filters");

/** A thread with an unsent answer is listed, whatever has become of it. */
const withDrafts = () => (filters ? drafts().flatMap(({ thread }) => thread ?? []) : []);

async function load() {
  const page = await refresh(list, location.href, withDrafts());
  if (!page) return;
  showCount(Number(page.querySelector('.tabs a[href*="/questions/"] .count')?.textContent ?? 0));
  for (const part of page.querySelectorAll("[data-counted]")) {
    document.querySelector(`[data-counted="${part.dataset.counted}"]`)?.replaceChildren(...part.childNodes);
  }
}

const loadAloud = () => load().catch(({ status }) => showFailure(status));

for (const article of list.children) equip(article);
if (withDrafts().some((thread) => !articleOf(list, thread))) loadAloud();
on("stored", loadAloud);
onNews("comments", load);
