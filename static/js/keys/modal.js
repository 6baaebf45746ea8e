// A dialog that a command waits for.
import { drain, enterTexts } from "./queue.js";

/** The value of the button that closed it, or "" after Escape. `prepare` may place the focus. */
export async function ask(name, prepare) {
  const dialog = document.getElementById(`${name}-dialog`);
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
  drain(); // The command is at work again, and the page must show it.
  return dialog.returnValue;
}

/** For a dialog that `ask` has opened: what is typed waits until this work is done. */
export async function holdingKeys(dialog, work) {
  dialog.ariaBusy = "true";
  try {
    await work();
  } finally {
    dialog.ariaBusy = null;
    drain();
  }
}
