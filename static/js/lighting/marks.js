// Marks the findings in an element's words.
import { rangesOf, runsOf, wordsIn } from "./words.js";

const TAGS = { added: ["ins", "only-here"], dropped: ["del", "only-here"] };
const marked = new WeakMap();

/** Tells a finding from the others, whichever answer it came with. */
export const keyOf = ({ kind, sides }) => [kind, ...sides.map((side) => side.words[0] ?? "")].join(" ");

/** Returns the findings that have words or a gap in the element. */
export function mark(element) {
  const words = wordsIn(element);
  const byId = new Map(words.map((word) => [word.id, word]));
  const known = [...new Set(words.map((word) => word.sheet))].flatMap((sheet) =>
    sheet.findings.flatMap((finding) =>
      finding.sides
        .filter((side) => byId.get(side.words[0] ?? side.after ?? side.before)?.sheet === sheet)
        .map((side) => ({ finding, side })),
    ),
  );
  // Marking again would disturb what the reader is selecting.
  const state = JSON.stringify(known);
  if (state !== (marked.get(element) ?? "[]")) {
    marked.set(element, state);
    for (const old of element.querySelectorAll("[data-finding]")) old.replaceWith(...old.childNodes);
    element.normalize();
    for (const { finding, side } of known) {
      if (side.words.length) wrap(finding, side.words.map((id) => byId.get(id)).filter(Boolean));
      else putCaret(finding, byId.get(side.after ?? side.before), "before" in side);
    }
  }
  return known.map(({ finding }) => finding);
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
