// The sketch of the whole pair above the texts, with a frame around what is on screen.
import { sketch } from "../outline.js";
import { get } from "../requests.js";
import { run } from "./commands.js";
import { SIDES, debounced, eachFrame, on, page } from "./page.js";
import { visible, windowOf } from "./panes.js";
import { byId } from "./segments.js";

const canvas = byId("outline");
let outline, picture;

export async function loadOverview() {
  outline = await (await get(`${page.url}outline/`)).json();
  drawLinks();
}

/** Kept as a picture, since the frame moves far more often than a book's links change. */
function drawLinks() {
  if (!outline || !canvas.clientHeight) return;
  sketch(canvas, outline);
  picture = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  drawFrame();
}

function drawFrame() {
  const shown = SIDES.map(visible);
  if (!picture || shown.some((segments) => !segments.length)) return;
  const { clientWidth: width, clientHeight: height } = canvas;
  const [top, bottom] = shown.map((segments, k) => {
    const [from, to] = [segments[0].dataset.number - 1, segments.at(-1).dataset.number];
    return [(from / outline.counts[k]) * width - 1, (to / outline.counts[k]) * width + 1];
  });
  const pen = canvas.getContext("2d");
  const frame = new Path2D(`M${top[0]} 1H${top[1]}L${bottom[1]} ${height - 1}H${bottom[0]}Z`);
  pen.putImageData(picture, 0, 0);
  pen.strokeStyle = pen.fillStyle = getComputedStyle(canvas).getPropertyValue("--frame");
  pen.lineWidth = 1.5;
  pen.globalAlpha = 0.15;
  pen.fill(frame);
  pen.globalAlpha = 1;
  pen.stroke(frame);
}

canvas.addEventListener("click", ({ offsetX, offsetY }) => {
  const side = offsetY < canvas.clientHeight / 2 ? "a" : "b";
  run("goTo", `${side}${Math.ceil((offsetX / canvas.clientWidth) * windowOf(side).dataset.count) || 1}`);
});
new ResizeObserver(drawLinks).observe(canvas);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", drawLinks);
on("moved rendered", eachFrame(drawFrame));
on("answered stale news", debounced(loadOverview, 2500));
