// The reader's switches: which versions, and what is shown in them. They hold for all pages.
const STORE = "crossline-reading";
const SIZES = [0.8, 0.9, 1, 1.12, 1.27, 1.45, 1.7];
const NARROWEST_COLUMN = 14.5; // In em.
const SHOWN_AT_FIRST = ["marks", "apparatus", "notes", "numbers"];
const wanted = { ...Object.fromEntries(SHOWN_AT_FIRST.map((name) => [name, true])), versions: {} };
const differences = new Map();
const rests = new Map();
let sigla;
let knowsTheTip;
let shown = [];

function recall() {
  for (const stored of [() => localStorage.getItem(STORE), carried]) {
    try {
      Object.assign(wanted, JSON.parse(stored()));
    } catch {
      // A browser may refuse storage, and the switches then hold for this page.
    }
  }
}

/** Some browsers give each file of a folder a storage of its own. The name of the tab goes along. */
const isInAFolder = location.protocol === "file:";
const carried = () => (isInAFolder && window.name.startsWith(STORE) ? window.name.slice(STORE.length) : null);

function remember() {
  if (isInAFolder) window.name = STORE + JSON.stringify(wanted);
  try {
    localStorage.setItem(STORE, JSON.stringify(wanted));
  } catch {
    // As above.
  }
}

/** The versions that the reader wants, the latest wish first. Those that have room are shown. */
function wishes() {
  const own = wanted.versions[JSON.stringify(sigla)]?.filter((version) => version in sigla);
  return own?.length ? own : [...new Set([Number(reading.dataset.base), ...sigla.keys()])];
}

function room() {
  const em = parseFloat(getComputedStyle(document.documentElement).fontSize) * 1.0625 * SIZES[wanted.size];
  const width = document.documentElement.clientWidth - 7 * em;
  return Math.max(Math.floor(width / ((NARROWEST_COLUMN + 2) * em)), 1);
}

function wish(versions) {
  wanted.versions[JSON.stringify(sigla)] = versions;
  remember();
  arrange();
}

function showVersion(version) {
  if (!shown.includes(version)) wish([version, ...wishes().filter((other) => other !== version)]);
}

function toggleVersion(version) {
  if (!shown.includes(version)) showVersion(version);
  else if (shown.length > 1) wish(wishes().filter((other) => other !== version && shown.includes(other)));
}

const isIgnored = (letter) => Boolean(wanted[letter] && one(`.menu [name="${letter}"]`));

function arrange() {
  shown = wishes().slice(0, room()).sort((a, b) => a - b);
  reading.style.setProperty("--columns", shown.length);
  reading.style.setProperty("--size", SIZES[wanted.size]);
  reading.classList.toggle("alone", shown.length === 1);
  for (const name of SHOWN_AT_FIRST) reading.classList.toggle(`no-${name}`, !wanted[name]);
  for (const cell of all("[data-v]")) cell.hidden = !shown.includes(Number(cell.dataset.v));
  for (const band of all(".band")) {
    band.classList.toggle("lacking", !band.querySelector(".cells > .v:not(.none, [hidden], :empty)"));
  }
  for (const pointer of all(".text .moved")) pointer.hidden = !wanted.marks || !counts(Number(pointer.dataset.to));
  one(".tip").hidden = knowsTheTip || shown.length > 1 || sigla.length === 1;
  joinParagraphs();
  mark();
  filterApparatus();
  reading.classList.add("ready");
  showSwitches();
  reading.dispatchEvent(new Event("arranged"));
}

/** A version that is read alone is compared with all others, and else with those beside it. */
const counts = (version) => shown.length === 1 || shown.includes(version);

function mark() {
  for (const [words, tokens] of differences) {
    const kept = tokens.filter((token) => wanted.marks && counts(opponentOf(token)) && !isIgnored(token.at(-1)));
    words.dataset.d = kept.join(" ");
  }
}

function filterApparatus() {
  for (const apparatus of all(".apparatus")) {
    const entries = all("[data-entry]", apparatus);
    for (const entry of entries) entry.hidden = [...entry.dataset.k].every(isIgnored);
    const count = entries.filter((entry) => !entry.hidden).length;
    apparatus.querySelector(".count").textContent = count;
    apparatus.hidden = !count;
  }
}

/** A paragraph that was divided to stand level with others is whole again when it is read alone. */
function joinParagraphs() {
  for (const [rest, { home, start }] of rests) {
    home.hidden = shown.length === 1;
    (home.hidden ? start : home).append(rest);
  }
}

function findRests() {
  const last = new Map();
  for (const block of all(".cells:not(.notes) > .v:not(.none) > *")) {
    const [rest, start] = [block.querySelector(".rest"), last.get(versionOf(block))];
    if (rest && start) {
      rest.prepend(" ");
      rests.set(rest, { home: block, start });
    } else last.set(versionOf(block), block);
  }
}

function showSwitches() {
  for (const button of all(".versions button")) button.ariaPressed = shown.includes(Number(button.value));
  const [row, first] = [one(".versions"), one(`.versions [value="${shown[0]}"]`)];
  const beyond = first.getBoundingClientRect().right - row.getBoundingClientRect().right;
  if (beyond > 0) row.scrollLeft += beyond + 8;
  for (const box of all(".menu input")) {
    box.checked = Boolean(wanted[box.name]);
    box.disabled = box.name === "unfolded" && !wanted.apparatus;
  }
}

function unfold() {
  for (const apparatus of all(".apparatus")) apparatus.open = Boolean(wanted.unfolded);
}

/** The sentence that the reader is at, or else its counterpart, stays at its height in the window. */
function keepingThePlace(change) {
  const top = one(".bar").getBoundingClientRect().bottom;
  const isInView = (piece) => isShown(piece) && piece.getBoundingClientRect().bottom > top;
  const isAbove = one(".text").getBoundingClientRect().top >= top;
  const picked = all(".text .picked").filter((piece) => piece.getBoundingClientRect().top < innerHeight);
  const anchor = picked.find(isInView) ?? (isAbove ? null : all(".text .s").find(isInView));
  const before = anchor?.getBoundingClientRect().top;
  change();
  const now = anchor && [anchor, ...passageOf(anchor), anchor.closest(".band")].find(isShown);
  if (now) scrollBy(0, now.getBoundingClientRect().top - before);
}

onStart(() => {
  recall();
  knowsTheTip = Boolean(wanted.hasChosen);
  if (!(wanted.size in SIZES)) wanted.size = SIZES.indexOf(1);
  sigla = all(".versions button").map((button) => button.textContent);
  for (const words of all("[data-d]")) differences.set(words, words.dataset.d.split(" "));
  findRests();
  arrange();
  unfold();

  const menu = one(".menu");
  const set = (name, value) =>
    keepingThePlace(() => {
      wanted[name] = value;
      remember();
      arrange();
      if (name === "unfolded") unfold();
    });
  menu.addEventListener("change", ({ target }) => set(target.name, target.checked));
  addEventListener("click", ({ target }) => {
    const [version, size] = [target.closest(".versions button"), target.closest("[data-size]")];
    const next = size && wanted.size + Number(size.dataset.size);
    if (version) keepingThePlace(() => toggleVersion(Number(version.value)));
    if (size && next in SIZES) set("size", next);
    if (!menu.contains(target)) menu.open = false;
  });
  menu.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget && !menu.contains(relatedTarget)) menu.open = false;
  });
  addEventListener("resize", () => {
    const isOutdated = Math.min(room(), wishes().length) !== shown.length;
    if (isOutdated && !matchMedia("print").matches) keepingThePlace(arrange);
  });
  addEventListener("pageshow", ({ persisted }) => persisted && (recall(), arrange()));

  let folded = [];
  addEventListener("beforeprint", () => {
    folded = all(".apparatus:not([open])");
    for (const apparatus of folded) apparatus.open = true;
  });
  addEventListener("afterprint", () => folded.forEach((apparatus) => (apparatus.open = false)));
});
