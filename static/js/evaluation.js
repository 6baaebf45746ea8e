// Draws the evaluation's plots, which the page brings along.
import "./charts.js";
import { CONFIG } from "./plotting.js";

const figures = JSON.parse(document.getElementById("figures").textContent);

document.querySelectorAll(".figure").forEach((element, k) => {
  Plotly.newPlot(element, figures[k].data, figures[k].layout, CONFIG);
});
