// What the reader points at lights its counterparts: sentences, linked words, and variants.
let lit = [];

/** `data-w` has three numbers a word: the gap before it, its length, and the number that it shares. */
function wrapWords(piece) {
  if (!piece.dataset.w) return;
  const numbers = piece.dataset.w.split(" ").map(Number);
  delete piece.dataset.w;
  const words = [];
  for (let n = 0, at = 0; n < numbers.length; n += 3) {
    words.push({ start: (at += numbers[n]), end: (at += numbers[n + 1]), number: numbers[n + 2] });
  }
  const walker = document.createTreeWalker(piece, NodeFilter.SHOW_TEXT);
  const nodes = [];
  for (let at = 0; walker.nextNode(); ) {
    const node = walker.currentNode;
    if (!node.parentElement.closest("[data-apart]")) nodes.push([node, at, (at += node.length)]);
  }
  for (const [node, from, to] of nodes) {
    // From the end, so that the offsets of the earlier words stay right.
    for (const { start, end, number } of words.filter((word) => word.start < to && word.end > from).reverse()) {
      const range = new Range();
      range.setStart(node, Math.max(start, from) - from);
      range.setEnd(node, Math.min(end, to) - from);
      const word = make("span");
      word.dataset.word = number;
      range.surroundContents(word);
    }
  }
}

function belongingTo(target) {
  const [piece, entry] = [target.closest(".s"), target.closest("[data-entry]")];
  const ofEntry = (number) => all(`[data-e~="${number}"], [data-entry="${number}"]`);
  if (entry) return ofEntry(entry.dataset.entry);
  if (!piece) return [];
  const passage = all(`.s[data-p="${piece.dataset.p}"]`);
  passage.forEach(wrapWords);
  const word = target.closest("[data-word]")?.dataset.word;
  const words = word ? passage.flatMap((own) => all(`[data-word="${word}"]`, own)) : [];
  // Of variants that overlap, the last to start is the closest.
  const isMarked = target.closest("[data-d]")?.dataset.d && !target.closest("[data-d]").dataset.d.match(/^(\d+x ?)+$/);
  const variant = isMarked && target.closest("[data-e]")?.dataset.e.split(" ").at(-1);
  return [...(sigla.length > 1 ? passage.filter((own) => !own.closest(".chosen")) : []), ...words, ...(variant ? ofEntry(variant) : [])];
}

function light(target) {
  const now = target?.closest ? belongingTo(target) : [];
  for (const element of lit) if (!now.includes(element)) element.classList.remove("lit");
  for (const element of now) element.classList.add("lit");
  lit = now;
}

onStart(() => {
  reading.addEventListener("pointerover", ({ target, pointerType }) => pointerType !== "touch" && light(target));
  reading.addEventListener("pointerleave", ({ pointerType }) => pointerType !== "touch" && light(null));
  reading.addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && light(target));
  addEventListener("beforeprint", () => light(null));
});
