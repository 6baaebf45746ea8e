// Keeping the reader's selection and focus while the elements that hold them are replaced.

const CONTROLS = "a[href], button, summary, input, select, textarea, [tabindex]";

/**
 * Call this before the change, and what it gives afterwards. `holders` selects the elements that are replaced,
 * and `successorOf` finds the one that took an old one's place.
 */
export function rememberHand(holders, successorOf) {
  const holderOf = (node) => (node instanceof Element ? node : node?.parentElement)?.closest(holders);
  const selection = getSelection();
  const ends = [[selection.anchorNode, selection.anchorOffset], [selection.focusNode, selection.focusOffset]]
    .map(([node, offset]) => ({ node, offset, holder: holderOf(node) }))
    .map((end) => ({ ...end, letters: end.holder && lettersBefore(end) }));
  const isSelecting = !selection.isCollapsed;
  const [active, home] = [document.activeElement, holderOf(document.activeElement)];
  const nth = home && [home, ...home.querySelectorAll(CONTROLS)].indexOf(active);

  return () => {
    const next = home && !active.isConnected && successorOf(home);
    if (next && !nth && !next.matches(CONTROLS)) next.tabIndex = -1;
    if (next) ([next, ...next.querySelectorAll(CONTROLS)][nth] ?? next).focus({ preventScroll: true });
    if (!isSelecting || ends.every(({ node }) => node.isConnected)) return;
    const places = ends.map(({ node, offset, holder, letters }) =>
      node.isConnected ? [node, offset] : placeAfter(holder && successorOf(holder), letters));
    if (places.every(Boolean)) selection.setBaseAndExtent(...places.flat());
  };
}

export function isInWindow(element) {
  const box = element?.getBoundingClientRect();
  return box?.bottom > 0 && box.top < innerHeight;
}

function lettersBefore({ holder, node, offset }) {
  const range = new Range();
  range.setStart(holder, 0);
  range.setEnd(node, offset);
  return range.toString().length;
}

function placeAfter(holder, letters) {
  if (!holder) return undefined;
  const texts = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
  for (let rest = letters; texts.nextNode(); rest -= texts.currentNode.length) {
    if (rest <= texts.currentNode.length) return [texts.currentNode, rest];
  }
  return [holder, holder.childNodes.length];
}
