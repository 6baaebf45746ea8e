// Marks the findings in an element's words.
import { anchorOf, rangesOf, runsOf, segmentsIn, sheets, wordsIn } from "./words.js";

const TAGS = { added: ["ins", "only-here"], dropped: ["del", "only-here"] };
const marked = new WeakMap();

/** Tells a finding from the others, whichever answer it came with. */
export const keyOf = ({ kind, sides }) => [kind, ...sides.map((side) => side.words[0] ?? "")].join(" ");

/** Returns each `finding` with that `side` of it which has words or a caret in the element. */
export function mark(element) {
  const known = segmentsIn(element).flatMap((segment) => sheets.get(segment)?.segments[segment]?.marks ?? []);
  // Marking again would disturb what the reader is selecting.
  const state = JSON.stringify(known);
  if (state !== (marked.get(element) ?? "[]")) {
    marked.set(element, state);
    for (const old of element.querySelectorAll("[data-finding]")) old.replaceWith(...old.childNodes);
    element.normalize();
    const byId = new Map(wordsIn(element).map((word) => [word.id, word]));
    for (const { finding, side } of known.filter((one) => byId.has(anchorOf(one.side)))) {
      if (side.words.length) wrap(finding, side.words.map((id) => byId.get(id)).filter(Boolean));
      else putCaret(finding, byId.get(anchorOf(side)), "before" in side);
    }
  }
  return known;
}

function made(tag, className, finding) {
  const element = Object.assign(document.createElement(tag), { className, title: finding.told });
  Object.assign(element.dataset, { finding: finding.kind, key: keyOf(finding) });
  return element;
}

function wrap(finding, words) {
  const [tag, className] = TAGS[finding.kind] ?? ["mark", "differs"];
  const pieces = runsOf(words).flatMap(rangesOf).map((range) => {
    const piece = made(tag, className, finding);
    range.surroundContents(piece);
    return piece;
  });
  pieces.at(-1).classList.toggle("decided", finding.decided);
}

function putCaret(finding, word, opens) {
  const range = rangesOf([word]).at(opens ? 0 : -1);
  range.collapse(opens);
  range.insertNode(made("span", opens ? "lacking opening" : "lacking", finding));
}
