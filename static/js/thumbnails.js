// The small plots in lists of works and pairs.
import { sketch } from "./outline.js";
import { get } from "./requests.js";

const drawn = new WeakSet();

function drawNew() {
  for (const canvas of document.querySelectorAll("canvas[data-outline]")) {
    if (drawn.has(canvas)) continue;
    drawn.add(canvas);
    get(canvas.dataset.outline)
      .then((response) => response.json())
      .then((outline) => new ResizeObserver(() => sketch(canvas, outline)).observe(canvas));
  }
}

addEventListener("htmx:afterSettle", drawNew);
drawNew();
