// A lemma and its entry light each other up.
import { byId } from "./page.js";

/** Gives the class to this entry and its words, and to nothing else. */
export function light(id, className) {
  for (const lit of byId("part").querySelectorAll(`.${className}`)) lit.classList.remove(className);
  for (const own of id ? [byId(id), ...wordsOf(id)] : []) own?.classList.add(className);
}

export const wordsOf = (id) => byId("part").querySelectorAll(`[data-of~="${id}"]`);

/** The ids of the entries at an element, the one with the shortest lemma first. */
export function entriesAt(element) {
  const own = element.closest("#part :is(.entry, [data-of])");
  return own ? (own.dataset.of ?? own.id).split(" ") : [];
}

byId("texts").addEventListener("mouseover", ({ target }) => light(entriesAt(target)[0], "lit"));
byId("texts").addEventListener("mouseleave", () => light(null, "lit"));
