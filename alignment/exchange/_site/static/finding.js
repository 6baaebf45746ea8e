// What a query finds in a text: words in a row, whatever their case, accents and the signs between them.
"use strict";

{
  const { LETTER, UNSPACED } = Site;
  const TERM = new RegExp(`${UNSPACED}\\p{M}*|(?:${LETTER}|\\*)+`, "gu");
  const STANDS_ALONE = new RegExp(UNSPACED, "u");
  const ENDS_IN_WORD = new RegExp(`${LETTER}$`, "u");
  const STARTS_IN_WORD = new RegExp(`^${LETTER}`, "u");
  const REST_OF_WORD = new RegExp(`${LETTER}*$`, "u");
  const BETWEEN = "[^\\p{L}\\p{N}\\p{M}]";

  // "schon" also finds "schön", for those whose keyboard has no "ö". "schön" finds only itself.
  const letters = (piece) => piece.replace(/[aeiouyιυе](?!\u0308)/g, "$&\u0308?");

  /** A piece between two stars is taken where it first fits. Trying all other places would take for ever. */
  function pattern(term, number) {
    const [first, ...pieces] = term.split("*").map(letters);
    const inner = (piece, n) => `(?=(?<p${number}_${n}>${LETTER}{0,40}?${piece}))\\k<p${number}_${n}>`;
    return first + pieces.map((piece, n) => (n + 1 < pieces.length ? inner(piece, n) : `${LETTER}*${piece}`)).join("");
  }

  /**
   * A function that gives the start and end of each hit in a folded text. With `isWide`, the query may begin and end
   * within words. A query without a word finds its signs.
   */
  Site.finder = (query, isWide) => {
    const folded = Site.fold(query).trim();
    const terms = (folded.replace(/\*+/g, "*").match(TERM) ?? []).filter((term) => term !== "*");
    const signs = folded.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s*");
    const opensWide = terms[0]?.startsWith("*");
    if (opensWide) terms[0] = terms[0].slice(1);
    const gap = (n) => BETWEEN + ([terms[n - 1], terms[n]].some((term) => STANDS_ALONE.test(term)) ? "*" : "+");
    const source = terms.map((term, n) => (n ? gap(n) : "") + pattern(term, n)).join("") || signs;
    const isOpen = (term) => isWide || !term || STANDS_ALONE.test(term);
    const [openStart, openEnd] = [isOpen(terms[0]), isOpen(terms.at(-1))];
    return function* (text) {
      const expression = new RegExp(source, "gu");
      for (let found; source && (found = expression.exec(text)); ) {
        const [start, end] = [found.index, expression.lastIndex];
        const before = text.slice(Math.max(start - (opensWide ? 40 : 2), 0), start);
        const fitsStart = openStart || opensWide || !ENDS_IN_WORD.test(before);
        if (fitsStart && (openEnd || !STARTS_IN_WORD.test(text.slice(end, end + 2)))) {
          yield [start - (opensWide ? REST_OF_WORD.exec(before)[0].length : 0), end];
        } else expression.lastIndex = start + (text.codePointAt(start) > 0xffff ? 2 : 1);
      }
    };
  };

  /** The hits in a short text as it is written. */
  Site.hitsIn = (text, find) => {
    const [starts, ends] = [[], []];
    let folded = "";
    for (const { 0: letter, index } of text.matchAll(/\P{M}\p{M}*|\p{M}+/gu)) {
      folded += Site.fold(letter);
      while (starts.length < folded.length) starts.push(index), ends.push(index + letter.length);
    }
    return [...find(folded)].map(([start, end]) => [starts[start], ends[end - 1]]);
  };
}
