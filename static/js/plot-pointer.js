// Finding the line under the pointer. plotly itself knows only of points.

const REACH = 9;

/** The nearest link, or beside an axis the nearest segment, with its line in the figure's pixels. */
export function nearest(plot, figure, { clientX, clientY }) {
  const frame = figure.getBoundingClientRect();
  const area = figure.querySelector(".nsewdrag").getBoundingClientRect();
  const [x, y] = [clientX - frame.left, clientY - frame.top];
  const [[left, right], [low, high]] = [figure.layout.xaxis.range, figure.layout.yaxis.range];
  if (clientX < area.left || clientX > area.right) return undefined;

  const yOf = (version) => area.top - frame.top + ((high + version) / (high - low)) * area.height;
  const xOf = (version, segment) => {
    const value = plot.byNumber ? segment + 1 : (100 * (segment + 0.5)) / plot.counts[version];
    return area.left - frame.left + ((value - left) / (right - left)) * area.width;
  };

  let best;
  const offer = (distance, pair, places, line) => {
    if (distance >= (best?.distance ?? REACH)) return;
    best = { distance, pair, line, place: places[0], query: places.map((place) => `at=${place}`).join("&") };
  };
  for (const pair of plot.pairs) {
    const [y1, y2] = [yOf(pair.a), yOf(pair.b)];
    const share = (y - y1) / (y2 - y1);
    if (share >= 0 && share <= 1) {
      for (const [a, b] of pair.links) {
        const [x1, x2] = [xOf(pair.a, a), xOf(pair.b, b)];
        const slant = Math.abs(y2 - y1) / Math.hypot(x2 - x1, y2 - y1);
        offer(Math.abs(x1 + share * (x2 - x1) - x) * slant, pair, [`a${a + 1}`, `b${b + 1}`], { x1, y1, x2, y2 });
      }
    }
    for (const side of ["a", "b"]) {
      const [version, axis] = [pair[side], yOf(pair[side])];
      if (Math.abs(y - axis) > 2 * REACH) continue;
      const linked = new Set(pair.links.map((link) => link[side === "a" ? 0 : 1]));
      for (let n = 0; n < plot.counts[version]; n++) {
        const at = xOf(version, n);
        const stroke = { x1: at, x2: at, y1: axis - 16, y2: axis + 16 };
        if (!linked.has(n)) offer(Math.abs(at - x), pair, [`${side}${n + 1}`], stroke);
      }
    }
  }
  return best;
}
