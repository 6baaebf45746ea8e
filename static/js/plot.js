// The crossing-line plot: drawing, zooming, and what is under the pointer.
import "./charts.js";
import "./colouring.js";
import { nearest } from "./plot-pointer.js";
import { CONFIG, withQuery } from "./plotting.js";
import { fill, get } from "./requests.js";

const box = document.querySelector("[data-plot]");
const [figure, tip, pointer, tally, byNumber] = [".figure", ".tip", ".pointer line", ".tally", "[data-axes]"].map(
  (selector) => box.querySelector(selector),
);
const colouring = box.querySelector("[data-colouring]");
let latest, plot, whole, pointedAt, pressedAt, tipTimer;

async function draw() {
  const url = new URL(box.dataset.plot, location);
  if (byNumber.checked) url.searchParams.set("axes", "numbers");
  url.searchParams.set("colour", colouring.value);
  const mine = (latest = Symbol());
  const response = await get(url);
  const answer = response.status !== 204 && (await response.json());
  if (!answer || mine !== latest) return;
  plot = { ...answer, byNumber: byNumber.checked };
  figure.style.setProperty("--versions", plot.counts.length);
  whole = [...plot.figure.layout.xaxis.range];
  // A new run keeps the user's zoom, and a change of axes resets it.
  await Plotly.react(figure, plot.figure.data, { ...plot.figure.layout, uirevision: `${plot.byNumber}` }, CONFIG);
  count();
}

function count() {
  const links = plot.pairs.flatMap((pair) => pair.links);
  const linked = new Set(
    plot.pairs.flatMap((pair) => pair.links.flatMap(([a, b]) => [`${pair.a} ${a}`, `${pair.b} ${b}`])),
  );
  const segments = plot.counts.reduce((sum, count) => sum + count);
  const confirmed = links.filter((link) => link[2]).length;
  tally.textContent = fill(tally.dataset.words, {
    links: links.length,
    confirmed,
    segments,
    unlinked: segments - linked.size,
  });
}

/** `direction` moves the view by half its width. */
function zoom(factor, direction = 0) {
  const [from, to] = figure.layout.xaxis.range;
  const half = Math.min((to - from) * factor, whole[1] - whole[0]) / 2;
  const middle = Math.min(Math.max((from + to) / 2 + direction * half, whole[0] + half), whole[1] - half);
  Plotly.relayout(figure, { "xaxis.range": [middle - half, middle + half] });
}

function point(event) {
  const found = plot && !event.buttons && nearest(plot, figure, event);
  if (found?.query === pointedAt?.query) return;
  pointedAt = found || undefined;
  clearTimeout(tipTimer);
  tip.hidden = true;
  box.classList.toggle("pointing", Boolean(found));
  if (!found) return;
  for (const [name, value] of Object.entries(found.line)) pointer.setAttribute(name, value);
  tipTimer = setTimeout(async () => {
    const html = await (await get(withQuery(found.pair.tip, found.query))).text();
    if (pointedAt !== found) return;
    htmx.swap(tip, html, { swapStyle: "innerHTML" });
    tip.classList.toggle("left", found.line.x1 + found.line.x2 > figure.clientWidth);
    tip.hidden = false;
  }, 50);
}

figure.addEventListener("pointermove", point);
figure.addEventListener("pointerleave", () => point({ buttons: 1 }));
// plotly covers the page while a button is down, so there is no click event to listen for.
figure.addEventListener("pointerdown", (event) => (pressedAt = plot && !event.button ? event : undefined));
addEventListener("pointerup", (event) => {
  const isClick = pressedAt && Math.hypot(event.clientX - pressedAt.clientX, event.clientY - pressedAt.clientY) < 4;
  const found = isClick && nearest(plot, figure, event);
  pressedAt = undefined;
  if (found) location.assign(withQuery(found.pair.open, `at=${found.place}`));
});

box.addEventListener("click", ({ target }) => {
  const { zoom: factor, pan } = target.dataset;
  if (plot && factor) zoom(factor === "whole" ? Infinity : Number(factor));
  if (plot && pan) zoom(1, Number(pan));
});
for (const choice of [byNumber, colouring]) choice.addEventListener("change", draw);
addEventListener("proposals", draw);
draw();
