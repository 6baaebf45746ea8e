// The word-by-word table: its controls, and the keys that lead to the neighbouring passages.
import { plainKey } from "../keyboard.js";
import { replaceParts } from "../replacing.js";
import { get } from "../requests.js";

const REPLACED = ["tabs", "views", "caveats", "choices", "passage"];
const byId = (id) => document.getElementById(id);
const controls = byId("controls");
let turns = Promise.resolve();

/** One after another, so that three quick keys go three passages. `urlOf` is asked when its turn has come. */
function show(urlOf) {
  const before = turns.catch(() => {});
  turns = before.then(async () => {
    const url = urlOf();
    if (!url) return;
    const page = new DOMParser().parseFromString(await (await get(url)).text(), "text/html");
    if (!page.getElementById("passage")) return location.assign(url);
    replaceParts(page, REPLACED, controls);
    history.replaceState(null, "", url);
  });
}

controls.addEventListener("change", () => {
  const fields = new URLSearchParams([...new FormData(controls), ["at", byId("passage").dataset.at]]);
  show(() => `${location.pathname}?${fields}`);
});
addEventListener("keydown", (event) => {
  const id = { j: "next", k: "previous" }[plainKey(event)];
  if (id && !event.repeat && !event.target.matches("select")) show(() => byId(id)?.href);
});
