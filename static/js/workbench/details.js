// The panel under the texts follows the focus.
import { focusedId } from "./focus.js";
import { status } from "./outbox.js";
import { debounced, on, page } from "./page.js";
import { byId } from "./segments.js";

const panel = byId("details");

export function loadDetails() {
  // While edits are on their way the server would describe a state that is gone.
  if (status().waiting && status().trouble !== "stale") return;
  htmx.ajax("GET", `${page.url}details/?at=${focusedId()}`, { source: panel, target: panel }).catch(() => {});
}

const loadSoon = debounced(loadDetails, 40);

on("focus edited", () => panel.classList.add("outdated"));
on("focus outbox", loadSoon);
panel.addEventListener("htmx:afterSwap", () => panel.classList.remove("outdated"));
