// Moving the caret in a field, as an arrow key would.

const IS_FIREFOX = navigator.userAgent.includes("Firefox");
// How far a step reaches, in the text before the caret and in the text after it.
const REACH = {
  character: [/\P{M}\p{M}*$/u, /^\P{M}\p{M}*/u],
  word: [/[\p{L}\p{M}\p{N}]*[^\p{L}\p{M}\p{N}]*$/u, /^[^\p{L}\p{M}\p{N}]*[\p{L}\p{M}\p{N}]*/u],
  lineboundary: [/.*$/, /^.*/],
  line: [/\n?.*$/, /^.*\n?/],
};
const MOST_CHARACTERS = 2000;

/** The arguments after `field` are those of `Selection.modify`, which Firefox does not apply to fields. */
export function moveCaret(field, how, direction, unit) {
  if (!IS_FIREFOX) return getSelection().modify(how, direction, unit);
  const { value, selectionStart: start, selectionEnd: end } = field;
  if (start === null) return; // A field for numbers hides its caret.
  const isForward = direction === "forward" || direction === (field.matches(":dir(rtl)") ? "left" : "right");
  const [anchor, from] = field.selectionDirection === "backward" ? [end, start] : [start, end];
  const text = value.slice(...(isForward ? [from] : [Math.max(from - MOST_CHARACTERS, 0), from]));
  const distance = text.match(REACH[unit][Number(isForward)])?.[0].length ?? 0;
  let to = from + (isForward ? distance : -distance);
  if (how === "move" && unit === "character" && start < end) to = isForward ? end : start;
  const fixed = how === "extend" ? anchor : to;
  field.setSelectionRange(Math.min(fixed, to), Math.max(fixed, to), to < fixed ? "backward" : "forward");
}
