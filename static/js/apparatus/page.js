// Fetching the apparatus anew, and telling the user how it went.
import { replaceParts } from "../replacing.js";
import { RequestFailed, request, showFailure, showTrouble } from "../requests.js";

const REPLACED = ["caveats", "choices", "going", "long-export", "foot", "categories"];
const PASSING = [401, 502, 503, 504];
const PAUSE = 1500;
let troubledAt = 0;

export const byId = (id) => document.getElementById(id);
export const phrase = (name) => document.querySelector(`#phrases [data-name="${name}"]`).textContent.trim();

/** The addresses and names that the server gave this part. */
export const given = () => byId("foot").dataset;

export function withFields(url, fields) {
  const address = new URL(url, location.href);
  for (const [name, value] of Object.entries(fields)) address.searchParams.set(name, value);
  return address.href;
}

/** It asks until Crossline answers, so that the keys which wait behind it keep their meaning. */
export async function answerTo(url, options) {
  const whole = async (response) => ({ ok: response.ok, status: response.status, text: await response.text() });
  for (let hasWaited = false; ; hasWaited = true) {
    const answer = await request(url, options).then(whole).catch(() => null);
    if (answer && !PASSING.includes(answer.status)) {
      if (hasWaited) showTrouble("");
      return answer;
    }
    showFailure(answer?.status);
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
  }
}

export async function textAt(url) {
  const { ok, status, text } = await answerTo(url);
  if (ok) return text;
  showFailure(status, text);
  throw new RequestFailed(url);
}

/** Paragraphs that look the same stay in place, and so does the window. `quietly`, so do the controls in use. */
export function show(html, { quietly = false } = {}) {
  const page = new DOMParser().parseFromString(html, "text/html");
  if (!page.getElementById("part")) {
    location.reload();
    throw new RequestFailed();
  }
  // The answer to an edit comes from another address, and so has no current tab.
  const ways = page.querySelector("#views [aria-current]") ? ["tabs", "views"] : [];
  const isDue = (id) => byId(id) && !(quietly && byId(id).matches(":focus-within, :has(.menu[open])"));
  replaceParts(page, [...ways, ...REPLACED].filter((id) => id === "foot" || isDue(id)), byId("controls"));
  page.querySelector(".sigla").open = document.querySelector(".sigla").open;
  if (!quietly) byId("legend").replaceWith(page.getElementById("legend"));
  const [old, fresh] = [byId("part"), page.getElementById("part")].map((part) => [...part.children]);
  if (old.length !== fresh.length) byId("part").replaceChildren(...fresh);
  else old.forEach((block, n) => block.isEqualNode(fresh[n]) || block.replaceWith(fresh[n]));
  dispatchEvent(new CustomEvent("shown"));
}

export function say(text) {
  byId("said").textContent = byId("announcer").textContent = text;
  byId("done").hidden = !text;
}

export function complain(text) {
  say("");
  troubledAt = performance.now();
  showTrouble(text, { kept: true });
}

/** A complaint outlasts the keys and clicks that were made before it could be read. */
export function moveOn(event) {
  if (troubledAt && event.timeStamp > troubledAt) {
    troubledAt = 0;
    showTrouble("");
  }
}
