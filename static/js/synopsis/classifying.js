// The dialog for a link's kind of change, its labels and its note.
import { get } from "../requests.js";
import { passages } from "./blocks.js";
import { say, showHere } from "./moving.js";

const dialog = document.getElementById("classify");
let opener, unsaved;

addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-classify]");
  if (!button) return;
  opener = button;
  // What was typed is still there after a slip on Escape.
  if (unsaved !== button.dataset.classify) {
    const html = await (await get(button.dataset.classify)).text();
    htmx.swap(dialog, html, { swapStyle: "innerHTML" });
    unsaved = undefined;
  }
  dialog.showModal();
  dialog.querySelector("select, textarea").focus();
});

dialog.addEventListener("input", () => (unsaved = opener.dataset.classify));
dialog.addEventListener("click", ({ target }) => {
  if (target.matches("[data-cancel]")) finish();
  if (target.matches("[data-label]")) {
    const field = dialog.querySelector("[name=labels]");
    field.value = [field.value.trim(), target.textContent].filter(Boolean).join("; ");
    unsaved = opener.dataset.classify;
  }
});

addEventListener("classified", async () => {
  finish();
  say(document.getElementById("synopsis").dataset.saved);
  const row = opener.isConnected ? opener.closest("[data-at]") : undefined;
  await showHere(passages().dataset.url, { row });
  const buttons = [...passages().querySelectorAll("[data-classify]")];
  const again = buttons.find((button) => button.dataset.classify === opener.dataset.classify);
  again?.focus({ preventScroll: true });
  again?.closest(".cell").scrollIntoView({ block: "nearest" });
});

addEventListener("beforeunload", (event) => unsaved && dialog.open && event.preventDefault());

function finish() {
  unsaved = undefined;
  dialog.close();
}
