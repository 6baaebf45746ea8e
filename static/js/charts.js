// Saving a chart. The buttons of _downloads.html take the plot that is drawn in their [data-chart], or else the
// figure that it holds as JSON.
import { get } from "./requests.js";

function figureIn(box) {
  const drawn = box.querySelector(".js-plotly-plot:not([hidden])");
  const script = box.querySelector('script[type="application/json"]');
  if (drawn) return { data: drawn.data, layout: { ...drawn.layout, width: 1400, height: heightOf(drawn) } };
  return script && JSON.parse(script.textContent);
}

const heightOf = (drawn) => Math.max(drawn.clientHeight, 520);

/** Pages that draw nothing with plotly load it only now. */
async function loadPlotly(src) {
  if (window.Plotly) return;
  await get(src); // This tells the user if the server does not answer.
  await new Promise((onload) => document.head.append(Object.assign(document.createElement("script"), { src, onload })));
}

function saveTable(text, download) {
  // Without the byte order mark, Excel reads UTF-8 as the system's legacy code page.
  const href = URL.createObjectURL(new Blob(["\ufeff", text], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

addEventListener("click", async ({ target }) => {
  const format = target.dataset?.download;
  const box = format && target.closest("[data-chart]");
  const figure = box && figureIn(box);
  if (!figure) return;
  const { name, plotly } = target.parentElement.dataset;
  const filename = name.replace(/[\s\p{Cc}<>:"/\\|?*]+/gu, " ").trim();
  if (format === "csv") return saveTable(figure.layout.meta.table, `${filename}.csv`);
  await loadPlotly(plotly);
  const { width, height } = figure.layout;
  await Plotly.downloadImage(figure, { format, filename, width, height, scale: format === "png" ? 2 : 1 });
});
