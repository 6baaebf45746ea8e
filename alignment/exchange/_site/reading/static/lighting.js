// What the reader points at lights its counterparts: sentences, linked words, and variants.
const LONGEST_VARIANT = 80; // Characters a version.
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

const ofEntry = (number) => all(`[data-e~="${number}"], [data-entry="${number}"]`);

/** Of variants that overlap, the last is the closest. One of whole sentences is better seen by those. */
function variantAt(target) {
  const marked = target.closest("[data-e]");
  const found = marked?.dataset.d ? ofEntry(marked.dataset.e.split(" ").at(-1)) : [];
  const length = found.reduce((sum, element) => sum + (element.dataset.e ? element.textContent.length : 0), 0);
  return length <= LONGEST_VARIANT * sigla.length ? found : [];
}

function belongingTo(target) {
  const [piece, entry] = [target.closest(".s"), target.closest("[data-entry]")];
  if (entry) return ofEntry(entry.dataset.entry);
  if (!piece || sigla.length === 1) return [];
  const passage = all(`.s[data-p="${piece.dataset.p}"]`);
  passage.forEach(wrapWords);
  const word = target.closest("[data-word]")?.dataset.word;
  const words = word ? passage.flatMap((own) => all(`[data-word="${word}"]`, own)) : [];
  return [...passage.filter((own) => !own.closest(".chosen")), ...words, ...variantAt(target)];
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
