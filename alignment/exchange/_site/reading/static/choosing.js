// A chosen sentence stays lit. The panel shows its counterparts that are out of sight, and its variants.
let chosen = null;
const isAway = (version) => chosen.dataset.away?.split(" ").includes(String(version));

/** Without what would be there twice, or would lead nowhere. */
function copyOf(element) {
  const copy = element.cloneNode(true);
  for (const apart of all(".call, .page", copy)) apart.remove();
  for (const own of [copy, ...all("*", copy)]) {
    for (const name of ["id", "tabindex", "data-of", "hidden"]) own.removeAttribute(name);
    own.classList.remove("picked", "lit");
  }
  return copy;
}

function wordsOf(pieces) {
  const copies = pieces.map(copyOf);
  for (const gone of copies.flatMap((copy) => all("[data-apart]", copy))) gone.remove();
  return copies.map((copy) => copy.textContent).join(" ").replace(/\s+/g, " ");
}

/** The pointer that a moved passage has at its start. */
function pointerTo(version, segment) {
  const before = all(`.moved[data-to="${version}"], .s`, segment.closest(".v"));
  return before.slice(0, before.indexOf(segment)).findLast((element) => element.matches(".moved"));
}

function counterpart(version, passage) {
  const { absent, same } = one(".chosen").dataset;
  const own = passage.filter((piece) => versionOf(piece) === version);
  const said = (content) => make("p", { className: "said" }, content);
  if (!own.length) {
    const pointer = isAway(version) && pointerTo(version, chosen);
    return [make("span", {}, siglumOf(version)), said(pointer ? copyOf(pointer) : absent)];
  }
  const link = make("a", { href: `#${firstPiece(own[0]).id}` }, siglumOf(version));
  const mine = passage.filter((piece) => versionOf(piece) === versionOf(chosen));
  const isRestyled = own.some((piece) => piece.querySelector(`[data-d~="${versionOf(chosen)}e"]`));
  if (!isRestyled && wordsOf(own) === wordsOf(mine)) return [link, said(same)];
  const { lang, dir } = own[0].closest(".v");
  const copies = own.flatMap((piece) => [copyOf(piece), piece.closest(".verse") ? make("br") : " "]);
  const words = make("p", { lang, dir }, ...copies.slice(0, -1));
  for (const marked of all("[data-d]", words)) {
    marked.dataset.d = marked.dataset.d.split(" ").filter((token) => opponentOf(token) === versionOf(chosen)).join(" ");
  }
  return [link, words];
}

/** Versions that read alike share a row. */
function counterparts(versions, passage) {
  const rows = new Map();
  for (const [name, content] of versions.map((version) => counterpart(version, passage))) {
    const key = wordsOf([content]) || content.textContent;
    if (!rows.has(key)) rows.set(key, make("div", {}, make("span"), content));
    rows.get(key).firstChild.append(name);
  }
  return [...rows.values()];
}

function variantsOf(pieces) {
  const numbers = pieces.flatMap((piece) => all("[data-e]", piece)).flatMap(({ dataset }) => dataset.e.split(" "));
  const entries = [...new Set(numbers)].map((number) => one(`.text [data-entry="${number}"]:not([hidden])`));
  return wanted.apparatus ? entries.filter((entry) => entry?.querySelector(".remark")).map(copyOf) : [];
}

function fillPanel() {
  const panel = one(".chosen");
  for (const piece of all(".picked")) piece.classList.remove("picked");
  panel.hidden = !chosen;
  if (chosen) {
    const [passage, version] = [passageOf(chosen), versionOf(chosen)];
    passage.forEach(wrapWords);
    for (const piece of passage) piece.classList.add("picked");
    const others = [...sigla.keys()].filter((other) => other !== version && (!shown.includes(other) || isAway(other)));
    const entries = variantsOf(piecesOf(chosen));
    one(".others").replaceChildren(...counterparts(others, passage));
    if (entries.length) one(".others").append(make("ul", {}, ...entries));
    const place = chosen.dataset.at ?? `§ ${chosen.id.split("-").at(-1)}`;
    one(".place").replaceChildren(make("bdi", {}, siglumOf(version)), `, ${place}`);
    Object.assign(one("[data-cite]").dataset, { cite: chosen.id, siglum: siglumOf(version) });
  }
  // The panel must not hide the end of the page, nor what the browser scrolls to.
  document.body.style.paddingBottom = `${panel.offsetHeight}px`;
  document.documentElement.style.setProperty("--panel", `${panel.offsetHeight + 24}px`);
}

function choose(piece) {
  chosen = piece && firstPiece(piece);
  fillPanel();
}

/** Switches on whatever hides the element. */
function reveal(element) {
  if (element.closest("[data-v]")) showVersion(versionOf(element));
  if (element.closest(".notes, .call") && !wanted.notes) {
    wanted.notes = true;
    arrange();
  }
}

function goTo(hash) {
  const element = all(".text [id]").find(({ id }) => `#${encodeURIComponent(id)}` === hash);
  if (!element) return;
  reveal(element);
  choose(element.matches(".s") ? element : null);
  const isTall = element.offsetHeight > innerHeight / 3;
  element.scrollIntoView({ block: isTall ? "start" : "center" });
  focusOn(element, { preventScroll: true });
}

function showLemma(entry) {
  light(entry);
  lit.find((element) => element.closest(".v") && isShown(element))?.scrollIntoView({ block: "nearest" });
}

function clicked(event) {
  const { target, clientX, clientY } = event;
  const [entry, link] = [target.closest("[data-entry]"), target.closest("a[href^='#']")];
  const piece = target.closest(".text .s");
  if (entry) {
    showLemma(entry);
    if (lit.some((element) => element.closest(".v") && isShown(element))) event.preventDefault();
  } else if (link) {
    if (link.hash === location.hash) setTimeout(() => goTo(link.hash));
  } else if (target.closest(".chosen .close")) {
    close();
  } else if (target.closest(".chosen")) {
    light(target);
  } else if (target.closest(".text") && !target.closest("a, summary") && getSelection().isCollapsed) {
    if (piece) passageOf(piece).forEach(wrapWords);
    const under = document.elementFromPoint(clientX, clientY);
    const word = piece?.contains(under) ? under : piece;
    // A tap on another word of the chosen sentence asks for that word.
    const isAgain = piece && firstPiece(piece) === chosen && !word.closest("[data-word]");
    choose(isAgain ? null : piece);
    light(chosen && word);
    if (chosen) keepAbovePanel(clientY);
    wanted.hasChosen ||= shown.length === 1;
    remember();
  }
}

function keepAbovePanel(height) {
  const panel = one(".chosen").getBoundingClientRect();
  const highest = one(".bar").getBoundingClientRect().bottom + 24;
  const needed = Math.min(piecesOf(chosen).at(-1).getBoundingClientRect().bottom + 12 - panel.top, height - highest);
  if (needed > 0 && one(".others").childElementCount) scrollBy(0, needed);
  one(".others .lit")?.scrollIntoView({ block: "nearest" });
}

function close() {
  if (chosen && one(".chosen").contains(document.activeElement)) focusOn(chosen);
  choose(null);
  light(null);
}

onStart(() => {
  reading.addEventListener("click", clicked);
  reading.addEventListener("arranged", () => {
    if (chosen) choose(isShown(chosen) ? chosen : passageOf(chosen).find(isShown));
  });
  addEventListener("hashchange", () => goTo(location.hash));
  // After a reload or a step back, the browser returns to where the reader was.
  if (performance.getEntriesByType("navigation")[0]?.type === "navigate") {
    goTo(location.hash);
    const top = scrollY;
    document.fonts.ready.then(() => scrollY === top && goTo(location.hash));
  }
});
