// Marks the words that were searched for, across the marks of the word differences.

export function highlight(passages) {
  const words = passages.dataset.words.trim().split(/\s+/).filter(Boolean);
  CSS.highlights?.delete("found");
  if (!words.length || !CSS.highlights) return;
  const literal = (word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/['’]/g, "['’]");
  const pattern = new RegExp(words.map(literal).join("\\s+"), "giu");
  const ranges = [...passages.querySelectorAll(".words, .note, .chip")].flatMap((one) => rangesIn(one, pattern));
  CSS.highlights.set("found", new Highlight(...ranges));
}

function rangesIn(element, pattern) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const starts = [];
  let text = "";
  while (walker.nextNode()) {
    if (walker.currentNode.parentElement.matches(".folio")) continue;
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
