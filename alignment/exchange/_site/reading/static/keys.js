// Tab stops at each paragraph. From there the arrows go from sentence to sentence, and Enter chooses one.
function neighbour(segment, key) {
  const version = versionOf(segment);
  if (key === "ArrowUp" || key === "ArrowDown") {
    const part = segment.closest(".notes") ? ".notes" : ".cells:not(.notes)";
    const own = all(`.text ${part} > [data-v="${version}"] .s[id]`);
    return own[own.indexOf(segment) + (key === "ArrowUp" ? -1 : 1)];
  }
  const step = (key === "ArrowLeft") === (getComputedStyle(reading).direction === "ltr") ? -1 : 1;
  const other = shown[shown.indexOf(version) + step];
  const beside = all(`[data-v="${other}"] .s`, segment.closest(".band"));
  const found = passageOf(segment).find((piece) => versionOf(piece) === other) ?? beside[0];
  return found && firstPiece(found);
}

onStart(() => {
  for (const cell of all(".text .v")) cell.querySelector(".s[id]")?.setAttribute("tabindex", 0);

  // The arrows go on scrolling for a reader who came to the sentence with the mouse or by a link.
  let byKeys = false;
  addEventListener("pointerdown", () => (byKeys = false));
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    byKeys ||= key === "Tab";
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || target.closest("dialog")) return;
    const menu = one(".menu");
    if (key === "Escape" && menu.open) {
      menu.open = false;
      menu.firstElementChild.focus();
    } else if (key === "Escape") close();
    else if (key === "Enter" && target.matches(".s")) {
      event.preventDefault();
      choose(target);
      one("[data-cite]").focus();
    } else if (key.startsWith("Arrow") && byKeys && target.matches(".s")) {
      event.preventDefault();
      const next = neighbour(target, key);
      if (next && chosen) choose(next);
      if (next) focusOn(next);
    }
  });
});
