// Comments on the reading page: on a paragraph, or on the words that are selected in it.
import { TAKES_LETTERS, plainKey } from "../keyboard.js";
import { dialog, placeAt, show, startDialog } from "./dialog.js";
import { mayWrite, phrase } from "./drafts.js";
import { keysOf, mark, numbersIn, showMarkers, threadsOn } from "./markers.js";

const SIGNS = ".call, .note-sign, .turn, .m-gone, .whose, .line-number, .unseen";
const text = document.getElementById("commented-text").dataset;
const passages = [...document.querySelectorAll(".passage[data-span]")];

const spanOf = ({ dataset }) => [Number(text.version), ...numbersIn(dataset.span)];

/** Without signs and white space, as the server looks for them. */
function lettersIn(range) {
  const words = range.cloneContents();
  for (const sign of words.querySelectorAll(SIGNS)) sign.remove();
  return words.textContent.replace(/\s/g, "");
}

/** The fields that name the selected words, if they lie in this passage. */
function selectedIn(passage) {
  const [selection, words] = [getSelection(), passage.querySelector("[id^=p]")];
  const range = selection.rangeCount ? selection.getRangeAt(0) : undefined;
  if (!range || !words?.contains(range.commonAncestorContainer) || !lettersIn(range)) return undefined;
  const before = new Range();
  before.setStart(words, 0);
  before.setEnd(range.startContainer, range.startOffset);
  const selected = lettersIn(range);
  // An address has room for only so many.
  return selected.length > 400 ? undefined : { words: selected, repeats: lettersIn(before).split(selected).length - 1 };
}

function commentOn(passage) {
  const selected = mayWrite && selectedIn(passage);
  const place = placeAt({ at: `${text.version}-${text.revision}-${passage.dataset.span}`, ...selected });
  show({ place, threads: selected ? [] : keysOf(threadsOn([spanOf(passage)])) });
}

function onKey(event) {
  if (plainKey(event) !== "i" || event.repeat || event.target.closest(TAKES_LETTERS)) return;
  const passage = passages.find(selectedIn) ?? event.target.closest(".passage") ?? passages.find(isPointedAt);
  if (!passage) return;
  event.preventDefault();
  commentOn(passage);
}

const isPointedAt = (passage) => passage.matches(":hover");

if (dialog) {
  for (const passage of mayWrite ? passages : []) {
    const said = { className: "to-ask", title: `${phrase("comment")} (I)`, ariaLabel: phrase("comment") };
    passage.append(Object.assign(document.createElement("button"), said));
  }
  startDialog(show);
  showMarkers("commented-text", () => passages.forEach((passage) => mark(passage, threadsOn([spanOf(passage)]))));
  addEventListener("click", ({ target }) => target.closest(".asked, .to-ask") && commentOn(target.closest(".passage")));
  addEventListener("keydown", onKey);
}
