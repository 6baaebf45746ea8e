// The one poll by which a page learns of colleagues' work. It runs only where `_live.html` has found a colleague,
// and only while the page can be seen. It fails in silence: whoever saves something hears of trouble then.
import { isPressed } from "./polling.js";
import { request } from "./requests.js";

const [EVERY, AT_THE_LATEST, GIVE_UP_AFTER] = [2000, 30000, 15000];
const SCROLL_LAG = 300;
const FOR_GOOD = [403, 404];
const url = document.getElementById("live")?.dataset.url;
const listeners = [];
let pause = EVERY;
let scrolledAt = -Infinity;
let timer, isAsking;

/** Replacing what is being clicked, selected or scrolled would break that off. */
export const isHandBusy = () => isPressed() || performance.now() - scrolledAt < SCROLL_LAG;

/**
 * `topic` is "edits" or "comments". `show` is called when that may have changed, which includes the first poll.
 * If it gives `false` or fails, other than for a lost right, it is called again after the next.
 */
export function onNews(topic, show) {
  listeners.push({ topic, show, shown: "" });
}

/** The answer, if it is a good one. Unlike `get`, this tells the user of no failure. */
export async function getQuietly(address) {
  const response = await request(address, { signal: AbortSignal.timeout(GIVE_UP_AFTER) });
  if (!response.ok) throw Object.assign(new Error(address), { status: response.status });
  return response;
}

async function tell(listener, stamp) {
  if (listener.isAtWork || listener.shown === stamp || isPressed()) return;
  listener.isAtWork = true;
  try {
    if ((await listener.show()) !== false) listener.shown = stamp;
  } catch (error) {
    if (FOR_GOOD.includes(error.status)) listener.shown = stamp;
    else console.debug(error);
  }
  listener.isAtWork = false;
}

async function poll() {
  clearTimeout(timer);
  if (document.hidden || isAsking) return;
  isAsking = true;
  try {
    const stamps = navigator.onLine ? await (await getQuietly(url)).json() : {};
    for (const listener of listeners) if (listener.topic in stamps) tell(listener, stamps[listener.topic]);
    pause = EVERY;
  } catch ({ status }) {
    pause = FOR_GOOD.includes(status) ? AT_THE_LATEST : Math.min(pause * 2, AT_THE_LATEST);
  }
  isAsking = false;
  timer = setTimeout(poll, pause);
}

if (url) {
  timer = setTimeout(poll, EVERY);
  document.addEventListener("visibilitychange", poll);
  addEventListener("online", poll);
  addEventListener("scroll", () => (scrolledAt = performance.now()), { passive: true });
}
