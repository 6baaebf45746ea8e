// Which of the chosen or dropped files go to which version.
import { keepAcrossLanguages } from "./keeping.js";
import { boxes } from "./preview.js";

const isXml = (file) => /\.xml$/i.test(file.name);
const NO_TEXT = /^~\$|\.(?:jpe?g|jp2|png|gif|tiff?|webp|db|ini|css|xslt?|xsd|rng|dtd|odd|sch)$/i;
const areTexts = "texts" in document.getElementById("sources").dataset;
const byName = (a, b) => a.name.localeCompare(b.name, undefined, { numeric: true });
const PAGE = /^(?:\s|<\?[^>]*>|<!--[^]*?-->|<!DOCTYPE[^>]*>)*<(?:[\w.-]+:)?(?:PcGts|alto|surface|sourceDoc|text)[\s>]/;

/** Whether the file's root element is that of a single page, and not of a whole document. */
async function isPage(file) {
  return PAGE.test(await file.slice(0, 8192).text().catch(() => ""));
}

const adoptAll = (states) => boxes.forEach((box, k) => box.adopt(states[k]));
const allStates = () => boxes.map((box) => box.state);

await keepAcrossLanguages("sources", allStates, adoptAll);

for (const box of boxes) {
  const input = box.element.querySelector("input[type=file]");
  const takeChosen = () => {
    const files = [...input.files].sort(byName);
    input.value = ""; // From here on the server has them.
    // Two pages of one version can be chosen together. Any other two files are two versions.
    const handTwo = (arePages) => (arePages.every(Boolean) ? box.take(files) : hand(files, box));
    if (files.length === 2) box.waitFor(Promise.all(files.map(isPage)).then(handTwo));
    else if (files.length) box.take(files);
  };
  input.addEventListener("change", takeChosen);
  takeChosen();
  box.element.querySelector(".drop button").addEventListener("click", () => {
    box.take([]);
    input.focus();
  });
}

document.getElementById("swap")?.addEventListener("click", () => adoptAll(allStates().reverse()));

/** `dropped` holds files, and the entries of folders. */
export async function handOut(dropped, target) {
  const items = dropped.sort(byName).map(async (item) => {
    if (!item.isDirectory) return item;
    const files = await filesIn(item);
    return files.length ? files : new File([], item.name); // The server says that it is empty.
  });
  hand(await Promise.all(items), boxes.find((box) => box.element.contains(target)));
}

/** Each item is a file, or the list of a folder's pages. Two of them are two versions. */
function hand(items, aimedAt) {
  if (items.length === 2 && boxes.length === 2) boxes.forEach((box, k) => box.take([items[k]].flat()));
  else (aimedAt ?? boxes.find((box) => box.isEmpty) ?? boxes.at(-1)).take(items.flat());
}

/** A folder's pages or, where each text becomes a work, its texts. Those are named without the folder. */
async function filesIn(folder) {
  const pages = await filesUnder(folder, isXml, 1);
  if (!areTexts || (await Promise.all(pages.map(isPage))).some(Boolean)) return pages;
  return filesUnder(folder, ({ name }) => !NO_TEXT.test(name), folder.fullPath.length + 1);
}

/** Their names are their paths from the character `start`, since exports repeat a name in several folders. */
async function filesUnder(entry, isWanted, start) {
  if (entry.isFile) {
    if (!isWanted(entry)) return [];
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    return [new File([file], entry.fullPath.slice(start).replaceAll("/", "_"))];
  }
  const [reader, entries] = [entry.createReader(), []];
  const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let some = await more(); some.length; some = await more()) entries.push(...some);
  const inner = entries.filter(({ name }) => !name.startsWith(".")).map((one) => filesUnder(one, isWanted, start));
  return (await Promise.all(inner)).flat().sort(byName);
}
