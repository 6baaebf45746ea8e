// Two sentences one above the other, with a line between the words that they share.
const SVG = "http://www.w3.org/2000/svg";

function draw(details) {
  const figure = document.createElement("div");
  const lines = document.createElementNS(SVG, "svg");
  const [upper, lower] = [...details.closest(".finding").querySelectorAll(".members .words")]
    .map((words) => words.cloneNode(true));
  figure.append(upper, lines, lower);
  details.lastElementChild.replaceChildren(figure);
  // Somewhat smaller type is better than scrolling, but a long sentence needs both.
  const fit = (0.98 * details.clientWidth) / figure.offsetWidth;
  figure.style.setProperty("--fit", Math.min(Math.max(fit, 0.75), 1));

  const { left, height } = lines.getBoundingClientRect();
  const middle = (word) => {
    const box = word.getBoundingClientRect();
    return box.left + box.width / 2 - left;
  };
  const links = [...upper.querySelectorAll("[data-link]")].flatMap((word) => {
    const partner = lower.querySelector(`[data-link="${word.dataset.link}"]`);
    return partner ? [[word.dataset.link, middle(word), middle(partner)]] : [];
  });
  for (const [link, from, to] of links) {
    const line = lines.appendChild(document.createElementNS(SVG, "path"));
    line.setAttribute("d", `M${from} 1L${to} ${height - 1}`);
    line.dataset.link = link;
  }
}

function point({ target }) {
  for (const lit of document.querySelectorAll(".finding .lit")) lit.classList.remove("lit");
  const link = target.dataset?.link;
  if (!link) return;
  for (const end of target.closest(".finding").querySelectorAll(`[data-link="${link}"]`)) end.classList.add("lit");
}

document.addEventListener("toggle", ({ target }) => target.matches(".word-links[open]") && draw(target), true);
document.addEventListener("pointerover", point);
document.querySelectorAll(".word-links[open]").forEach(draw);
