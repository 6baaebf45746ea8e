// The amount of change and the heat map. A click on either leads into the synopsis.
import { CONFIG, withQuery } from "../plotting.js";
import { get } from "../requests.js";

const [amounts, heat] = ["amounts", "heat"].map((id) => document.getElementById(id));
const [choice, notice] = ["form", ".notice"].map((selector) => heat.querySelector(selector));
let latest, pendingTimer;

async function draw(box, { figure, open }, queryOf) {
  const sheet = box.querySelector(".sheet");
  sheet.hidden = false;
  await Plotly.newPlot(sheet, figure.data, figure.layout, CONFIG);
  sheet.on("plotly_click", ({ points }) => location.assign(withQuery(open, queryOf(points[0]))));
}

function tell(text) {
  notice.textContent = text ?? "";
  notice.hidden = !text;
}

async function drawHeat() {
  const mine = (latest = Symbol());
  clearTimeout(pendingTimer);
  const response = await get(withQuery(heat.dataset.url, new URLSearchParams(new FormData(choice))));
  const answer = await response.json();
  if (mine !== latest) return;
  tell(answer.notice);
  heat.querySelector(".sheet").hidden = !answer.figure;
  if (answer.pending) pendingTimer = setTimeout(drawHeat, 5000);
  if (answer.figure) await draw(heat, answer, (point) => `at=a${point.y}`);
}

function chooseHeat() {
  tell(heat.dataset.loading);
  return drawHeat();
}

// For a book the heat map takes the longest, so it waits until somebody scrolls towards it.
const approach = new IntersectionObserver(
  (entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    approach.disconnect();
    chooseHeat();
  },
  { rootMargin: "500px" },
);
approach.observe(heat);
choice.addEventListener("change", chooseHeat);
draw(amounts, await (await get(amounts.dataset.url)).json(), (point) => `row=${point.customdata}`);
