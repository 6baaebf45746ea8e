// What the server said about this page, and how the workbench's parts tell each other things.
import { newChannel } from "../channel.js";
import { GIVE_UP_AFTER } from "../outbox.js";
import { get, phrasesIn } from "../requests.js";

export const page = document.getElementById("workbench").dataset;
export const SIDES = ["a", "b"];
export const other = (side) => (side === "a" ? "b" : "a");

/** The text that the server has under this path of the layer. */
export async function fetchText(path) {
  return (await get(page.url + path, { signal: AbortSignal.timeout(GIVE_UP_AFTER) })).text();
}

export const { emit, on } = newChannel();

export const phrase = phrasesIn("phrases");

export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

/** `action`, put off until there has been no call for `delay` milliseconds. */
export function debounced(action, delay) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  };
}

/** `action`, at most once before each paint. */
export function eachFrame(action) {
  let frame;
  return () => {
    frame ??= requestAnimationFrame(() => {
      frame = undefined;
      action();
    });
  };
}
