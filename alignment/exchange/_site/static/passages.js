// Loads a version's passages, and gives words the form in which they are compared.
"use strict";

{
  const loading = new Map();
  const received = new WeakMap();

  Site.receive = (passages) => received.set(document.currentScript, passages);

  function unpacked({ pages, chapters, segments, notes }) {
    const all = segments.map(([id, page, chapter, place, row, text], number) => ({
      id,
      number,
      page,
      pageTitle: pages[page][1],
      address: `${pages[page][0]}#${encodeURIComponent(id)}`,
      chapter: chapters[chapter],
      place,
      row,
      text,
    }));
    return { segments: all, notes: notes.map(([number, text]) => ({ ...all[number], text, isNote: true })) };
  }

  /** A promise of `segments` and `notes`. One that failed is tried again when it is next asked for. */
  Site.passages = (version, folder = "") => {
    const src = folder + version.file;
    if (!loading.has(src)) {
      const script = Site.make("script", { src });
      const loaded = new Promise((resolve) => (script.onload = script.onerror = resolve)).then(() => {
        if (received.has(script)) return unpacked(received.get(script));
        loading.delete(src);
        throw new Error(`${src} was not loaded`);
      });
      loading.set(src, loaded);
      document.head.append(script);
    }
    return loading.get(src);
  };

  // Soft hyphens, accents but the diaeresis, and the points of Hebrew, Arabic and Syriac.
  const PASSED_OVER = new RegExp(
    "[\xad\u0300-\u0307\u0309-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0610-\u061a\u0640" +
      "\u064b-\u065f\u0670\u06d6-\u06dc\u06df-\u06e8\u06ea-\u06ed\u0711\u0730-\u074a]",
    "g",
  );
  const SAME = { "\u0364": "\u0308", ß: "ss", ς: "σ", ʼ: "'", "\u0671": "\u0627" };

  /** As `alignment._words.fold`, and without accents. Published addresses depend on it. */
  Site.fold = (text) =>
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\u0364ßςʼ\u0671]/g, (letter) => SAME[letter])
      .replace(PASSED_OVER, "");

  const scripts = ["Han", "Hiragana", "Katakana", "Thai", "Lao", "Khmer", "Myanmar"];
  Site.UNSPACED = `[${scripts.map((name) => `\\p{Script=${name}}`).join("")}\u30fc]`;
  Site.LETTER = `(?:(?!${Site.UNSPACED})[\\p{L}\\p{N}\\p{M}])`;
  const WORD = new RegExp(`${Site.UNSPACED}\\p{M}*|${Site.LETTER}+`, "gu");

  /** Folded. In a script without spaces, each character is one. */
  Site.words = (text) => Site.fold(text).match(WORD) ?? [];

  /** A passage of the first of the versions as a link. The others read the same. `words` are parts of its text. */
  Site.passageLink = (href, versions, place, words) => {
    const [first, ...others] = versions.map((one) => Site.make("b", {}, one.siglum));
    const where = [first, " ", Site.make("bdi", {}, place), ...others.flatMap((one) => [" = ", one])];
    const inLine = words.map((part) => (typeof part === "string" ? part.replace(/\s*\n\s*/g, " / ") : part));
    return Site.make(
      "a",
      { href },
      Site.make("span", { className: "where" }, ...where),
      Site.make("span", { className: "excerpt", lang: versions[0].language, dir: "auto" }, ...inLine),
    );
  };

  Site.placeOf = ({ chapter, place }) => [chapter.replace(/\.$/, ""), place].filter(Boolean).join(", ");
}
