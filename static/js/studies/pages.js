// Copying a link, sending a folder with its files' paths, and ticking a whole list.
import "../charts.js";

addEventListener("click", async ({ target }) => {
  const field = document.getElementById(target.dataset.copy ?? "");
  if (!field) return;
  field.select();
  // Browsers keep the clipboard from pages without HTTPS.
  if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
  else document.execCommand("copy");
  target.textContent = target.dataset.done;
});

document.getElementById("bulk-import")?.addEventListener("change", ({ currentTarget: form }) => {
  const files = [...form.elements.files.files, ...form.elements.folder.files];
  form.elements.paths.value = JSON.stringify(files.map((file) => file.webkitRelativePath || file.name));
});

addEventListener("change", ({ target }) => {
  if (!target.dataset.ticks) return;
  for (const box of target.form.querySelectorAll(`[name="${target.dataset.ticks}"]`)) box.checked = target.checked;
});
