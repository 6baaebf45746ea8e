// Draws the evaluation's plots, which the page brings along.

const figures = JSON.parse(document.getElementById("figures").textContent);

document.querySelectorAll(".figure").forEach((element, k) => {
  Plotly.newPlot(element, figures[k].data, figures[k].layout, { displayModeBar: false, responsive: true, showSendToCloud: false });
});
