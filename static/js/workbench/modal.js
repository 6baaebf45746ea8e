// A dialog that a command waits for.
import { enterTexts } from "./focus.js";
import { drain } from "./keys.js";
import { byId } from "./segments.js";

/** The value of the button that closed it, or "" after Escape. `prepare` may place the focus. */
export async function ask(name, prepare) {
  const dialog = byId(`${name}-dialog`);
  dialog.returnValue = "";
  dialog.showModal();
  prepare?.();
  // The "close" event comes a frame late, when the next key may have opened the dialog again.
  await new Promise((resolve) => {
    const watch = new MutationObserver(() => dialog.open || resolve(watch.disconnect()));
    watch.observe(dialog, { attributeFilter: ["open"] });
    drain();
  });
  enterTexts();
  return dialog.returnValue;
}
