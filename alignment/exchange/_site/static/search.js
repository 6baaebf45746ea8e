// The search page. The query is in the address, so that going back and bookmarks work.
"use strict";

{
  const form = document.querySelector("[role=search]");
  const [status, list, more] = ["#found", ".hits", "#more"].map((selector) => document.querySelector(selector));
  const [works, words] = [form.dataset.works, form.dataset.words].map((text) => JSON.parse(text));
  const AT_ONCE = 50;
  const AROUND = 110; // The characters of an excerpt on each side of its first hit.
  const prepared = new WeakMap();
  let latest, showMore, pause;

  /** The passages as one folded text, so that a phrase is found across the end of a segment. */
  function prepare(passages) {
    if (!prepared.has(passages)) {
      const all = [...passages.segments, ...passages.notes];
      // No phrase runs on into an editor's note: the letter before it is in no query.
      const pieces = all.map(({ text, isNote }) => `${isNote ? "X " : ""}${Site.fold(text)} `);
      let length = 0;
      prepared.set(passages, { all, text: pieces.join(""), ends: pieces.map((one) => (length += one.length)) });
    }
    return prepared.get(passages);
  }

  /** Where versions read the same at the same place, they share one hit. */
  function hitsOf(work, loaded, find) {
    const hits = new Map();
    for (const [version, passages] of loaded) {
      const { all, text, ends } = prepare(passages);
      let [first, done] = [0, -1];
      for (const [start, end] of find(text)) {
        while (ends[first] <= start) first++;
        let last = first;
        while (ends[last] < end) last++;
        if (last <= done) continue;
        done = last;
        const written = all.slice(first, last + 1).map((one) => one.text);
        const wording = written.join(" ").replace(/[^\S\n]+/g, " ");
        let key = `${all[first].row} ${wording}`;
        while (hits.get(key)?.versions.includes(version)) key += " ";
        if (!hits.has(key)) hits.set(key, { ...all[first], work, wording, versions: [] });
        hits.get(key).versions.push(version);
      }
    }
    return [...hits.values()].sort((a, b) => a.page - b.page || a.row - b.row);
  }

  function excerpt(text, find) {
    const hits = Site.hitsIn(text, find);
    const [firstStart, firstEnd] = hits[0] ?? [0, 0];
    const space = (at, otherwise) => (at < 0 ? otherwise : at);
    let at = firstStart > AROUND ? Math.min(space(text.indexOf(" ", firstStart - AROUND), Infinity), firstStart) : 0;
    const stop = space(text.indexOf(" ", firstEnd + AROUND), text.length);
    const pieces = [at > 0 && "…"];
    for (const [start, end] of hits.filter(([start]) => start < stop)) {
      pieces.push(text.slice(at, Math.max(start, at)), Site.make("mark", {}, text.slice(Math.max(start, at), end)));
      at = end;
    }
    return [...pieces, text.slice(at, Math.max(stop, at)), stop < text.length && " …"];
  }

  function show(hits, find, marking, count) {
    let [shown, heading] = [0, null];
    showMore = (upTo = shown + AT_ONCE) => {
      const items = hits.slice(shown, upTo).map((hit) => {
        const title = [...new Set(hit.work.folder ? [hit.work.title, hit.pageTitle] : [hit.pageTitle])].join(" · ");
        if (heading !== title) list.append(Site.make("h2", { dir: "auto" }, (heading = title)), Site.make("ul"));
        const href = hit.work.folder + hit.address.replace("#", () => `?${marking}#`);
        const place = hit.isNote ? `${hit.place}, ${words.note}` : hit.place;
        const link = Site.passageLink(href, hit.versions, place, excerpt(hit.wording, find));
        link.onclick = () => history.replaceState({ shown, opened: hits.indexOf(hit) }, "");
        list.lastChild.append(Site.make("li", {}, link));
        return link;
      });
      shown += items.length;
      more.hidden = shown >= hits.length;
      return items[0];
    };
    list.replaceChildren();
    showMore(count);
  }

  async function search(count) {
    const [query, within] = [form.elements.q.value.trim(), form.elements.in.value];
    const mine = (latest = {});
    history.replaceState(null, "", query ? `?${new URLSearchParams(new FormData(form))}` : location.pathname);
    status.textContent = query && words.loading;
    const chosen = works.filter(({ folder }) => query && (!within || !folder || folder === within));
    const load = ({ versions, folder }) =>
      versions
        .filter(({ siglum }) => folder || !within || siglum === within)
        .map(async (version) => [version, await Site.passages(version, folder)]);
    const loaded = await Promise.all(chosen.map((work) => Promise.all(load(work)))).catch(() => null);
    if (mine !== latest) return;
    for (const isWide of [false, true]) {
      const find = Site.finder(query, isWide);
      const hits = loaded?.flatMap((versions, n) => hitsOf(chosen[n], versions, find)) ?? [];
      if (!hits.length && !isWide) continue;
      show(hits, find, new URLSearchParams({ [isWide ? "part" : "words"]: query }), count);
      const found = [isWide ? words.widened : "", Site.fill(words.found, hits.length)].join(" ").trim();
      status.textContent = !loaded ? words.failed : hits.length ? found : query && words.none;
      return;
    }
  }

  form.addEventListener("submit", (event) => (event.preventDefault(), clearTimeout(pause), search()));
  form.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(search, 300);
  });
  more.addEventListener("click", () => showMore()?.focus());

  const asked = new URLSearchParams(location.search);
  form.elements.q.value = asked.get("q") ?? "";
  form.elements.in.value = asked.get("in") ?? "";
  form.elements.in.selectedIndex = Math.max(form.elements.in.selectedIndex, 0);
  // A step back returns to the hit that was opened.
  const { shown, opened } = history.state ?? {};
  if (asked.get("q")) search(shown).then(() => list.querySelectorAll("a")[opened]?.focus());
  else form.elements.q.focus();
}
