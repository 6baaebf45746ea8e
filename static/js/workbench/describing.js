// The lines between the texts, in words: a screen reader says them after the focused segment.
import { focusedId } from "./focus.js";
import { on, phrase } from "./page.js";
import { paneOf } from "./panes.js";
import { byId, cellsOf, linksOf, sideOf, wordingOf } from "./segments.js";

const description = byId("focused-links");

function describe() {
  const segment = byId(focusedId());
  if (!segment) return;
  const sentences = linksOf(segment).map(([, id]) => {
    const end = byId(id); // A distant end is still on its way, and is described when it is there.
    const place = `${paneOf(sideOf(id)).dataset.siglum} ${end?.dataset.number ?? ""}`;
    return phrase("linked", {
      place,
      state: phrase(cellsOf(segment).get(id)),
      words: end ? wordingOf(end).textContent : "",
    });
  });
  description.textContent = sentences.join(" ");
  document.querySelector(".segment[aria-describedby]")?.removeAttribute("aria-describedby");
  segment.setAttribute("aria-describedby", description.id);
}

on("focus rendered edited", describe);
