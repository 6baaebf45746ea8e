// Marking a sample by keyboard. A key that is held down must not mark what nobody has read.
const card = document.getElementById("judging");

card.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  const button = card.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
  if (!button) return;
  event.preventDefault();
  if (!event.repeat) button.click();
});
card.addEventListener("htmx:afterSwap", () => card.focus({ preventScroll: true }));
card.focus({ preventScroll: true });
