// What a key press means, whatever the keyboard's layout. Every page with keys asks here.

const NAMED = /^[A-Z][A-Za-z\d]+$/;
const SIGNS = { "/": "/", "?": "?", "؟": "?" };
const AMERICAN_SIGNS = { Slash: "/", Comma: ",", Period: "." };
// One Arabic key types two letters, and Chromium then does not say what it types.
const OF_ANOTHER_SCRIPT = /^(?!\p{Script=Latin})[\p{L}\p{M}]|^$|^Unidentified$/u;

/** Where a letter is typed, and so is no command. */
export const TAKES_LETTERS = "input:not([type=checkbox], [type=radio]), textarea, select, dialog";

/** As opposed to a named key, such as Enter. */
export const isCharacter = ({ key }) => Boolean(key) && !NAMED.test(key);

/** Windows reports AltGr as Ctrl and Alt, and a Mac types characters with Alt. */
export const isShortcut = (event) => (event.ctrlKey && !event.altKey) || event.metaKey;

/**
 * `name` is the key as the help calls it: a small letter, a digit, a sign, or a name such as "Enter".
 * It is "" for a key that is not meant for the page. Caps Lock changes neither it nor `shift`.
 */
export function readKey(event) {
  if (event.key === undefined) return { name: "" }; // Filling in a form, the browser sends such an event.
  // While Num Lock is on, Shift turns the pad's digits into arrows, and Windows then hides the Shift.
  const onPad = event.getModifierState("NumLock") && event.code.match(/^Numpad(\d)$/)?.[1];
  const shift = event.shiftKey || Boolean(onPad && !isCharacter(event));
  const hasAlt = event.altKey || event.getModifierState("AltGraph");
  const name = SIGNS[event.key] ?? (hasAlt ? "" : onPad || nameOf(event));
  return { name, shift, shortcut: isShortcut(event) };
}

/** Only for a key without Ctrl or Cmd. */
export function plainKey(event) {
  return isShortcut(event) ? "" : readKey(event).name;
}

function nameOf({ key, code }) {
  if ((NAMED.test(key) && key !== "Unidentified") || /^\d$/.test(key)) return key;
  // French and Czech keyboards have letters and signs there, and all others have signs with Shift.
  const digit = code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
  if (digit) return digit;
  // Such keyboards show the American letters beside their own. The Hebrew one has an apostrophe on W.
  if (OF_ANOTHER_SCRIPT.test(key) || (code === "KeyW" && /['׳]/.test(key))) {
    return AMERICAN_SIGNS[code] ?? code.match(/^Key(.)$/)?.[1].toLowerCase() ?? "";
  }
  return key.toLowerCase();
}

/** No listener sees a key that an input method takes. Safari sends the last one when it has finished. */
function leaveToInputMethod(event) {
  if (!event.isComposing && event.keyCode !== 229) return;
  event.stopImmediatePropagation();
  if (event.key === "Enter" || event.key === "Escape") event.preventDefault();
}

addEventListener("keydown", leaveToInputMethod, { capture: true });
