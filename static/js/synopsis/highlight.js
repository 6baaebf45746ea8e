// Marks what the search found, across the marks of the word differences.
// The server quotes each hit with the letters around it, so the rule of the search is not repeated here.

const NOT_OF_THE_TEXT = ".folio, .call, .called, .note-sign, .whose, .m-gone";
const EDGE = "\x01";

const unspaced = (text) => text.replace(/\s/g, "");

export function highlight(passages) {
  if (!CSS.highlights) return;
  const found = new Highlight();
  for (const row of passages.querySelectorAll("[data-hits]")) {
    const cells = row.querySelectorAll(".cell");
    JSON.parse(row.dataset.hits).forEach((hits, n) => {
      const searched = hits.length ? cells[n].querySelectorAll(".words, .note, .chip, .m-gone") : [];
      for (const element of searched) rangesIn(element, hits).forEach((range) => found.add(range));
    });
  }
  if (found.size) CSS.highlights.set("found", found);
  else CSS.highlights.delete("found");
}

/** White space is left out, since lines of verse have none between them. */
function rangesIn(element, hits) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const places = [null];
  let text = EDGE;
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (![null, element].includes(node.parentElement.closest(NOT_OF_THE_TEXT))) continue;
    for (const { 0: letter, index } of node.data.matchAll(/\S/g)) {
      places.push([node, index]);
      text += letter;
    }
  }
  text += EDGE;
  const ranges = new Map();
  for (const [before, hit, after] of hits.map((parts) => parts.map(unspaced))) {
    const quoted = before + hit + after;
    for (let at = text.indexOf(quoted); at >= 0; at = text.indexOf(quoted, at + 1)) {
      const [node, offset] = places[at + before.length + hit.length - 1];
      const range = new Range();
      range.setStart(...places[at + before.length]);
      range.setEnd(node, offset + 1);
      ranges.set(at + before.length, range);
    }
  }
  return [...ranges.values()];
}
