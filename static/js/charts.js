// Saving a chart. The buttons of _downloads.html take the figure that they carry, or else the plot that is drawn in
// their [data-chart].
import { get } from "./requests.js";

function figureFor(buttons) {
  if (buttons.dataset.figure) return JSON.parse(buttons.dataset.figure);
  const drawn = buttons.closest("[data-chart]").querySelector(".js-plotly-plot:not([hidden])");
  if (!drawn) return undefined;
  return { data: drawn.data, layout: { ...drawn.layout, width: 1400, height: Math.max(drawn.clientHeight, 520) } };
}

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
  const figure = format && figureFor(target.parentElement);
  if (!figure) return;
  const { name, plotly } = target.parentElement.dataset;
  const filename = name.replace(/[\s\p{Cc}<>:"/\\|?*]+/gu, " ").trim();
  if (format === "csv") return saveTable(figure.layout.meta.table, `${filename}.csv`);
  await loadPlotly(plotly);
  const { width, height } = figure.layout;
  await Plotly.downloadImage(figure, { format, filename, width, height, scale: format === "png" ? 2 : 1 });
});
