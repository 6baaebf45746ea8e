// Keeps the rows near the screen loaded, and only room for the others.
import { withQuery } from "../plotting.js";
import { get } from "../requests.js";
import { highlight } from "./highlight.js";

const NEAR = "1800px 0px";
const FAR = "7000px 0px";
const RETRY_MS = 3000;
// What a row is made of, in pixels: a line, a letter, and all around its text.
const [LINE, LETTER, FRAME] = [24, 8, 46];
const [NARROWEST_COLUMN, WIDEST_LINE] = [170, 830];

const bar = document.getElementById("bar");
const wanted = new Set();
let loading, timer;

const near = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) wanted[isIntersecting ? "add" : "delete"](target);
    loadNext();
  },
  { rootMargin: NEAR },
);
const far = new IntersectionObserver(
  (entries) => entries.filter((entry) => !entry.isIntersecting).forEach(({ target }) => unload(target)),
  { rootMargin: FAR },
);

export const passages = () => document.getElementById("passages");
export const rowNumbered = (number) => passages().querySelector(`[data-row="${number}"]`);

/** The first row that shows below the controls. */
export function topRow(selector = ".row") {
  const edge = bar.getBoundingClientRect().bottom + 8;
  const row = [...passages().querySelectorAll(selector)].find((one) => one.getBoundingClientRect().bottom > edge);
  return row && row.getBoundingClientRect().top < innerHeight ? row : undefined;
}

/** Three or more versions stand one under another where their columns would be too narrow to read. */
function arrange() {
  const [count, width] = [Number(passages().style.getPropertyValue("--columns")), passages().clientWidth - 56];
  const isStacked = bar.parentElement.classList.toggle("stacked", count > 2 && width / count < NARROWEST_COLUMN);
  return isStacked ? { lines: count, width: Math.min(width, WIDEST_LINE) } : { lines: 1, width: width / count - 26 };
}

addEventListener("resize", arrange);

/** Give new blocks their likely height, and watch them. */
export function watch() {
  near.disconnect();
  far.disconnect();
  wanted.clear();
  const { lines, width } = arrange();
  for (const block of passages().querySelectorAll(".block")) {
    const { count, characters } = block.dataset;
    if (!block.firstChild) {
      block.style.height = `${Math.round(count * FRAME + (lines * LINE * characters * LETTER) / width)}px`;
    }
    near.observe(block);
    far.observe(block);
  }
  highlight(passages());
}

/** One at a time, the nearest first, so that dragging the scroll bar queues up nothing. */
async function loadNext() {
  const distance = (block) => {
    const { top, bottom } = block.getBoundingClientRect();
    return Math.max(top - innerHeight / 3, innerHeight / 3 - bottom);
  };
  const [block] = [...wanted].filter((one) => !one.firstChild).sort((a, b) => distance(a) - distance(b));
  if (loading || !block) return;
  loading = true;
  clearTimeout(timer);
  try {
    const response = await get(withQuery(passages().dataset.rows, `first=${block.dataset.first}`));
    const html = await response.text();
    if (block.isConnected && response.status === 205) {
      wanted.clear();
      dispatchEvent(new CustomEvent("outdated"));
    } else if (wanted.has(block)) fill(block, html);
  } catch (error) {
    timer = setTimeout(loadNext, RETRY_MS);
    throw error;
  } finally {
    loading = false;
  }
  loadNext();
}

function fill(block, html) {
  // Not every browser holds the text still by itself when something above it grows.
  const anchor = topRow();
  const before = anchor?.getBoundingClientRect().top;
  block.innerHTML = html;
  block.style.height = "";
  const shift = anchor ? anchor.getBoundingClientRect().top - before : 0;
  if (Math.abs(shift) > 1) scrollBy(0, shift);
  highlight(passages());
  dispatchEvent(new CustomEvent("filled"));
}

function unload(block) {
  if (!block.firstChild || block.contains(document.activeElement)) return;
  block.style.height = `${block.getBoundingClientRect().height}px`;
  block.replaceChildren();
}
