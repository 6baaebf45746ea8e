// Choosing all works of a web edition at once, or none.
const choosing = document.querySelector("[data-choosing]");
const boxes = document.querySelectorAll("[name=works]");

if (boxes.length > 3) {
  choosing.hidden = false;
  choosing.addEventListener("click", ({ target }) => {
    if (target.matches("button")) for (const box of boxes) box.checked = target.value === "all";
  });
}
