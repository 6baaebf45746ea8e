// A quick sketch of a pair's links. plotly would take longer to load than the whole workbench.

const INSET = 5;

/** `outline` has the two `counts` of segments, and `links` as two numbers and "confirmed". */
export function sketch(canvas, { counts, links }) {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext("2d");
  const colours = getComputedStyle(canvas);
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.lineWidth = Math.min(Math.max(width / Math.max(...counts) / 5, 0.6), 1.3);
  for (const [a, b, confirmed] of links) {
    const [top, bottom] = [(a + 0.5) / counts[0], (b + 0.5) / counts[1]];
    pen.strokeStyle = colours.getPropertyValue(confirmed ? "--confirmed" : "--accent");
    pen.globalAlpha = Math.min(0.35 + 2 * Math.abs(top - bottom), 1);
    pen.beginPath();
    pen.moveTo(top * width, INSET);
    pen.lineTo(bottom * width, height - INSET);
    pen.stroke();
  }
  pen.globalAlpha = 1;
  pen.fillStyle = colours.getPropertyValue("--muted");
  for (const y of [INSET - 1, height - INSET]) pen.fillRect(0, y, width, 1);
}
