// Dropping files on the form for new versions.
import { boxes } from "./preview.js";

const byName = (a, b) => a.name.localeCompare(b.name, undefined, { numeric: true });

for (const box of boxes) {
  const input = box.element.querySelector("input[type=file]");
  input.addEventListener("change", () => {
    const files = [...input.files].sort(byName);
    input.value = ""; // From here on the server has them.
    // Two pages of one version can be chosen together. Any other two files are two versions.
    if (files.length === 2 && !files.every(isXml)) hand(files, box);
    else if (files.length) box.take(files);
  });
  box.element.querySelector(".drop button").addEventListener("click", () => {
    box.take([]);
    input.focus();
  });
}

const isXml = (file) => /\.xml$/i.test(file.name);

/** Each item is a file, or the list of a folder's pages. Two of them are two versions. */
function hand(items, aimedAt) {
  if (items.length === 2 && boxes.length === 2) boxes.forEach((box, k) => box.take([items[k]].flat()));
  else (aimedAt ?? boxes.find((box) => box.isEmpty) ?? boxes.at(-1)).take(items.flat());
}

/** The XML files under a folder. Their names include their folders, since exports repeat them. */
async function pagesIn(entry) {
  if (entry.isFile) {
    if (!isXml(entry) || entry.name.startsWith(".")) return [];
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    return [new File([file], entry.fullPath.slice(1).replaceAll("/", "_"))];
  }
  const [reader, entries] = [entry.createReader(), []];
  const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let some = await more(); some.length; some = await more()) entries.push(...some);
  return (await Promise.all(entries.map(pagesIn))).flat().sort(byName);
}

// The whole page takes files: a browser would otherwise open one that misses its box.
const hasFiles = (event) => event.dataTransfer.types.includes("Files");

addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", async (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("dragging");
  const dropped = [...event.dataTransfer.items].filter((item) => item.kind === "file").map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? entry : item.getAsFile();
  });
  const aimedAt = boxes.find((box) => box.element.contains(event.target));
  const items = dropped.sort(byName).map(async (item) => (item.isDirectory ? orEmpty(await pagesIn(item), item) : item));
  hand(await Promise.all(items), aimedAt);
});

/** For a folder without pages the server then says that there is nothing to read. */
const orEmpty = (pages, folder) => (pages.length ? pages : [new File([], folder.name)]);
