// Marks the words that were searched for, across the marks of the word differences.

const NOT_OF_THE_TEXT = ".folio, .call, .called, .note-sign, .whose, .m-gone";

export function highlight(passages) {
  const words = passages.dataset.words.trim().split(/\s+/).filter(Boolean);
  CSS.highlights?.delete("found");
  if (!words.length || !CSS.highlights) return;
  const literal = (word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/['’]/g, "['’]");
  const pattern = new RegExp(words.map(literal).join("\\s+"), "giu");
  const searched = [...passages.querySelectorAll(".words, .note, .chip, .m-gone")];
  const ranges = searched.flatMap((one) => rangesIn(one, pattern));
  CSS.highlights.set("found", new Highlight(...ranges));
}

function rangesIn(element, pattern) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const starts = [];
  let text = "";
  while (walker.nextNode()) {
    if (walker.currentNode.parentElement.matches(NOT_OF_THE_TEXT) && !element.matches(".m-gone")) continue;
    starts.push([walker.currentNode, text.length]);
    text += walker.currentNode.data;
  }
  const place = (offset) => {
    const [node, start] = starts.findLast(([, at]) => at <= offset);
    return [node, offset - start];
  };
  return [...text.matchAll(pattern)].map((match) => {
    const range = new Range();
    range.setStart(...place(match.index));
    range.setEnd(...place(match.index + match[0].length));
    return range;
  });
}
