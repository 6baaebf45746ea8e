// The small plots in lists of works and pairs.
import { sketch } from "./outline.js";
import { get } from "./requests.js";

for (const canvas of document.querySelectorAll("canvas[data-outline]")) {
  get(canvas.dataset.outline)
    .then((response) => response.json())
    .then((outline) => new ResizeObserver(() => sketch(canvas, outline)).observe(canvas));
}
