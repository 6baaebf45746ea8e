// The page at a cited address: goes on to the passage, or says why it cannot.
"use strict";

{
  const status = document.querySelector("#found");
  const hits = document.querySelector(".hits");
  const words = JSON.parse(status.dataset.words);

  function offer(sentence, found) {
    status.textContent = sentence;
    const link = ([version, one]) => Site.passageLink(one.address, [version], Site.placeOf(one), [one.text]);
    hits.replaceChildren(Site.make("ul", {}, ...found.map((one) => Site.make("li", {}, link(one)))));
  }

  async function follow() {
    const cited = Site.readAddress(location.hash);
    if (!cited) return offer(words.unreadable, []);
    const version = Site.versions().find((one) => one.siglum === cited.siglum);
    if (version) {
      const { segments } = await Site.passages(version);
      const found = Site.follow(cited, segments);
      if (found) return location.replace(found.address);
      const near = segments[Math.min(cited.number, segments.length - 1)];
      return near ? offer(`${words.lost} ${words.near}`, [[version, near]]) : offer(words.lost, []);
    }
    // The siglum may have changed, or the version may be gone. Only the reader can tell.
    const search = async (one) => [one, Site.follow(cited, (await Site.passages(one)).segments)];
    const found = (await Promise.all(Site.versions().map(search))).filter(([, one]) => one);
    found.sort(([, a], [, b]) => b.score - a.score);
    offer(found.length ? Site.fill(words.other, cited.siglum) : words.lost, found);
  }

  const start = () => follow().catch(() => offer(words.failed, []));
  addEventListener("hashchange", start);
  start();
}
