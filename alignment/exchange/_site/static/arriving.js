// Marks the words of a search in the passage to which its hit has led.
"use strict";

// The reading page's own script has listened first, and has then rebuilt the passage's text nodes.
addEventListener("DOMContentLoaded", () => {
  const asked = new URLSearchParams(location.search);
  const query = asked.get("words") ?? asked.get("part");
  const first = query && window.Highlight && document.getElementById(decodeURIComponent(location.hash.slice(1)));
  if (!first || !first.matches(".s")) return;

  // A phrase may run on into the segments that follow.
  const pieces = [...first.closest(".v").querySelectorAll(".s")];
  const nodes = [];
  let [text, end] = ["", 0];
  for (const piece of pieces.slice(pieces.indexOf(first))) {
    const walker = document.createTreeWalker(piece, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      if (walker.currentNode.parentElement.closest("[data-apart]")) continue;
      nodes.push([walker.currentNode, text.length]);
      text += walker.currentNode.data;
    }
    text += " ";
    if (piece === first || piece.dataset.of === first.id) end = text.length;
  }

  function point(offset, isEnd) {
    const [node, start] = nodes.findLast(([, start]) => start + isEnd <= offset);
    return [node, Math.min(offset - start, node.length)];
  }

  const hits = Site.hitsIn(text, Site.finder(query, asked.has("part"))).filter(([start]) => start < end);
  const ranges = hits.map(([start, stop]) => {
    const range = new Range();
    range.setStart(...point(start, false));
    range.setEnd(...point(stop, true));
    return range;
  });
  CSS.highlights.set("found", new Highlight(...ranges));
});
