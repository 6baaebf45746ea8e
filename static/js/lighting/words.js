// What is known of the words on a page, and where they stand in it.
//
// An element with `data-segments` shows the words of those segments. The server lists each segment's words with
// their ids, and they are found by reading them off in order. So the page computes no offset, and holds no element
// for a word.

const NOT_OF_THE_TEXT = ".folio, .turn, .call, .called, .note-sign, .whose, .m-gone, .hint";

/** For each segment, the latest answer of `annotations/word_links/lighting.py` that was asked for it. */
export const sheets = new Map();
/** The word under the pointer, the one stepped to or tapped, and the last that was clicked. */
export const inUse = { pointed: undefined, held: undefined, clicked: undefined };

export const segmentsIn = (element) => element.dataset.segments.split(" ");
export const elementsOf = (segment) => [...document.querySelectorAll(`[data-segments~="${segment}"]`)];
export const anchorOf = (side) => side.words[0] ?? side.after ?? side.before;
export const isWaiting = (segment) => Boolean(sheets.get(segment)?.segments[segment]?.waiting);
export const isWord = ({ text }) => /[\p{L}\p{N}&]/u.test(text);

/** `{ id, segment, element, text, lang }`, if there is such a word in the container. */
export function wordInUse(container = document) {
  return [inUse.pointed, inUse.held, inUse.clicked].find((word) => word && container.contains(word.element));
}

/** Give the server's answer its ways from a word to its phrases and findings, and from a segment to its `marks`. */
export function indexed(sheet) {
  sheet.words = new Map();
  for (const [segment, { words, siglum, lang }] of Object.entries(sheet.segments)) {
    for (const [id, text] of words) sheet.words.set(id, { id, text, segment, siglum, lang, phrases: [], findings: [] });
  }
  for (const phrase of sheet.phrases) for (const id of phrase.words) sheet.words.get(id).phrases.push(phrase);
  for (const finding of sheet.findings) {
    for (const side of finding.sides) {
      for (const id of side.words) sheet.words.get(id).findings.push(finding);
      (sheet.segments[sheet.words.get(anchorOf(side)).segment].marks ??= []).push({ finding, side });
    }
  }
  return sheet;
}

/** Each node with the place at which it starts in the text of them all. */
function textNodes(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const found = [];
  for (let start = 0; walker.nextNode(); ) {
    const node = walker.currentNode;
    if (element.contains(node.parentElement.closest(NOT_OF_THE_TEXT))) continue;
    found.push({ node, start });
    start += node.length;
  }
  return found;
}

/** The element's words and signs, as far as they are known. `from` and `to` are their places in its text. */
export function wordsIn(element, otherSheet) {
  const text = textNodes(element).map(({ node }) => node.data).join("");
  const found = [];
  let to = 0;
  for (const segment of segmentsIn(element)) {
    const sheet = sheets.get(segment) ?? otherSheet;
    for (const [id, letters] of sheet?.segments[segment]?.words ?? []) {
      const from = text.indexOf(letters, to);
      if (from < 0) return found;
      to = from + letters.length;
      found.push({ ...sheet.words.get(id), element, sheet, from, to, nth: found.length });
    }
  }
  return found;
}

/** Words of one element, in groups of neighbours. */
export function runsOf(words) {
  const runs = [];
  for (const word of words) {
    if (runs.at(-1)?.at(-1).nth === word.nth - 1) runs.at(-1).push(word);
    else runs.push([word]);
  }
  return runs;
}

/** A range in each text node that these neighbours touch. So signs of notes and pages are left out. */
export function rangesOf(run) {
  const [{ element, from }, { to }] = [run[0], run.at(-1)];
  const isTouched = ({ node, start }) => node.length && start < to && start + node.length > from;
  return textNodes(element).filter(isTouched).map(({ node, start }) => {
    const range = new Range();
    range.setStart(node, Math.max(from - start, 0));
    range.setEnd(node, Math.min(to - start, node.length));
    return range;
  });
}

export function wordAt(element, x, y) {
  const caret = document.caretPositionFromPoint?.(x, y) ?? document.caretRangeFromPoint(x, y);
  const own = textNodes(element).find(({ node }) => node === (caret?.offsetNode ?? caret?.startContainer));
  if (!own) return undefined;
  const at = own.start + (caret.offset ?? caret.startOffset);
  const isHit = (box) => box.left - 3 <= x && x <= box.right + 3 && box.top - 4 <= y && y <= box.bottom + 4;
  const near = wordsIn(element).filter((word) => word.from <= at && at <= word.to && isWord(word));
  const boxes = (word) => rangesOf([word]).flatMap((range) => [...range.getClientRects()]);
  // Without spaces, a caret stands between two words.
  const within = near.find((word) => boxes(word).some((box) => box.left <= x && x <= box.right && isHit(box)));
  return within ?? near.find((word) => boxes(word).some(isHit));
}
