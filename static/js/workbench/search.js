// Keys in the search field and its list of hits. htmx fetches the hits.
import { enterTexts } from "./focus.js";
import { byId } from "./segments.js";

const field = byId("search");

field.parentElement.addEventListener("keydown", (event) => {
  const stops = [field, ...byId("hits").querySelectorAll("button")];
  const position = stops.indexOf(event.target);
  const action = {
    Escape: enterTexts,
    ArrowDown: () => stops[position + 1]?.focus(),
    ArrowUp: () => stops[position - 1]?.focus(),
    Enter: position === 0 ? () => stops[1]?.click() : undefined,
  }[event.key];
  if (!action) return;
  event.preventDefault();
  action();
});

// Safari gives a clicked button no focus, so the list would close before the click arrives.
byId("hits").addEventListener("mousedown", (event) => event.preventDefault());
