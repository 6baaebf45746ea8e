// What the other scripts of a reading page share. They run in one scope, once the page is there.
const { make } = Site;
let reading;
const starts = [];
const onStart = (start) => starts.push(start);
const all = (selector, within = reading) => [...within.querySelectorAll(selector)];
const one = (selector) => reading.querySelector(selector);
const isShown = (element) => element.getClientRects().length > 0;
const versionOf = (element) => Number(element.closest("[data-v]").dataset.v);
const opponentOf = (token) => Number(token.slice(0, -1));
const siglumOf = (version) => one(`.versions [value="${version}"]`).textContent;

function focusOn(element, options) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus(options);
}

/** A segment that runs over several lines has an element in each. The first has its id. */
const firstPiece = (piece) => (piece.dataset.of && document.getElementById(piece.dataset.of)) || piece;
const piecesOf = (segment) => [segment, ...all(`.text [data-of="${CSS.escape(segment.id)}"]`)];
const passageOf = (piece) => all(`.text .s[data-p="${piece.dataset.p}"]`);

addEventListener("DOMContentLoaded", () => {
  reading = document.querySelector(".reading");
  try {
    for (const start of starts) start();
  } finally {
    reading.classList.add("ready");
  }
});
