// Addresses that find their passage by its words, so that they outlast new links, corrections and other pages.
//
//   cite.html#SIGLUM/NUMBER/PRINT
//
// NUMBER is the segment's at the time, and only decides between equal passages. PRINT has two characters for each of
// twelve words: three before the passage, up to eight of its own, and those that follow. Its last digit is the count
// of its own. These addresses stand in printed footnotes, so later versions must go on reading them.
"use strict";

{
  const BEFORE = 3;
  const MOST_OWN = 8;
  const WORDS = 12;
  const CODES = 36 * 36;
  const SLACK = 2; // Words that a correction may have put in.
  const NEAR = 20; // Segments.

  /** From 1. Beyond either end of the text, the code is 0. */
  function codeOf(word) {
    let hash = 2166136261;
    for (const letter of word.replaceAll("\u0308", "")) hash = Math.imul(hash ^ letter.codePointAt(0), 16777619);
    return 1 + ((hash >>> 0) % (CODES - 1));
  }

  /** The codes of all words, each word's segment, and the first word of each segment. */
  function coded(segments) {
    const [codes, owners, starts] = [[], [], []];
    for (const { text, number } of segments) {
      const words = Site.words(text);
      starts.push(codes.length);
      // A row of stars has no word, and can be cited too.
      for (const word of words.length ? words : [text]) {
        codes.push(codeOf(word));
        owners.push(number);
      }
    }
    return { codes, owners, starts: [...starts, codes.length] };
  }

  Site.addressOf = (siglum, segments, number) => {
    const first = Math.max(number - WORDS, 0);
    const { codes, starts } = coded(segments.slice(first, number + WORDS));
    const [start, end] = starts.slice(number - first);
    const print = Array.from({ length: WORDS }, (_, n) => (codes[start - BEFORE + n] ?? 0).toString(36));
    const own = Math.min(end - start, MOST_OWN);
    const name = encodeURIComponent(siglum);
    return `cite.html#${name}/${number + 1}/${print.map((code) => code.padStart(2, "0")).join("")}${own}`;
  };

  /** `null` if it is no address. A full stop or a bracket that was copied along does no harm. */
  Site.readAddress = (hash) => {
    const found = /^#(.+)\/(\d{1,9})\/([0-9a-z]{24})([1-8])/.exec(hash);
    try {
      const print = found[3].match(/../g).map((code) => parseInt(code, 36));
      return { siglum: decodeURIComponent(found[1]), number: found[2] - 1, print, own: Number(found[4]) };
    } catch {
      return null;
    }
  };

  /** The greatest weight of those wanted codes that are there in their order. */
  function shared(wanted, there, weigh) {
    let best = Array(there.length + 1).fill(0);
    for (const code of wanted) {
      const next = [0];
      there.forEach((one, n) => next.push(Math.max(next[n], best[n + 1], one === code ? best[n] + weigh(code) : 0)));
      best = next;
    }
    return best.at(-1);
  }

  /** The segment in which the cited words now begin, with a `score`, or `null` if none is like enough. */
  Site.follow = ({ number, print, own }, segments) => {
    const { codes, owners, starts } = coded(segments);
    const counts = new Uint32Array(CODES);
    for (const code of codes) counts[code]++;
    // A rare word says more than "the". In a short text, every word is rare.
    const weigh = (code) => Math.log((codes.length + CODES) / (counts[code] + 1 + codes.length / CODES));
    const total = (some) => some.reduce((sum, code) => sum + weigh(code), 0);
    const parts = [print.slice(0, BEFORE), print.slice(BEFORE, BEFORE + own), print.slice(BEFORE + own)];
    const weights = parts.map(total);
    const cut = (from, to) => Array.from({ length: to - from }, (_, n) => codes[from + n] ?? 0);
    const slack = own > 3 ? SLACK : 0;
    let best = null;
    codes.forEach((code, at) => {
      const opens = starts[owners[at]] === at;
      if (!opens && code !== print[BEFORE]) return;
      const there = [cut(at - BEFORE, at), cut(at, at + own + slack), cut(at + own, at + WORDS - BEFORE + SLACK)];
      const found = parts.map((part, n) => shared(part, there[n], weigh));
      const [before, words, after] = found.map((weight, n) => weight / weights[n]);
      const all = (found[0] + found[1] + found[2]) / total(print);
      const isWhole = opens && starts[owners[at] + 1] - at === own && words > 0.99;
      const distance = Math.abs(owners[at] - number);
      // The fewer words a passage has, the more its neighbours must agree.
      const isSure =
        (words >= 0.7 && (own >= 6 || (own >= 4 && all >= 0.45))) ||
        (all >= 0.65 && (words >= 0.4 || Math.min(before, after) > 0.99)) ||
        (isWhole && (own >= 4 || (own >= 2 && distance < NEAR) || Math.max(before, after) > 0.99));
      // A passage that starts a few words too early holds them all too.
      const score = words + 2 * all + 0.3 * (code === print[BEFORE]) + 0.1 * opens;
      const nearness = 0.01 / (1 + distance);
      if (isSure && score + nearness > (best?.score ?? 0)) best = { ...segments[owners[at]], score: score + nearness };
    });
    return best;
  };
}
