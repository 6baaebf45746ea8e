// Dropping files on the form for new versions.

const inputs = [...document.querySelectorAll(".source input[type=file]")];

function show(input) {
  const source = input.closest(".source");
  const name = source.querySelector(".drop strong");
  name.textContent = [...input.files].map((file) => file.name).join(", ") || name.dataset.empty;
  source.classList.toggle("chosen", input.files.length > 0);
  source.querySelector(".drop button").hidden = !input.files.length;
}

function choose(input, files) {
  const chosen = new DataTransfer();
  for (const file of files) chosen.items.add(file);
  input.files = chosen.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

for (const input of inputs) {
  const source = input.closest(".source");
  input.addEventListener("change", () => {
    source.querySelector("[role=alert]").replaceChildren();
    show(input);
  });
  source.querySelector(".drop button").addEventListener("click", () => choose(input, []));
  show(input);
}

// The whole page takes files: a browser would otherwise open one that misses its box.
const hasFiles = (event) => event.dataTransfer.types.includes("Files");

addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("dragging");
  const files = [...event.dataTransfer.files].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const aimedAt = event.target.closest?.(".source")?.querySelector("input[type=file]");
  if (files.length === 2 && inputs.length === 2) {
    inputs.forEach((input, k) => choose(input, [files[k]]));
  } else {
    const input = aimedAt ?? inputs.find((input) => !input.files.length) ?? inputs.at(-1);
    choose(input, input.multiple ? files : files.slice(0, 1));
  }
});
