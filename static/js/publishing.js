// The form of a web edition: choosing all works or none, and not leaving what is typed behind.
const form = document.getElementById("imprint");
const choosing = document.querySelector("[data-choosing]");
const boxes = document.querySelectorAll("[name=works]");

if (boxes.length > 3) {
  choosing.hidden = false;
  choosing.addEventListener("click", ({ target }) => {
    if (target.matches("button")) for (const box of boxes) box.checked = target.value === "all";
  });
}

if (form) {
  const entries = () => `${new URLSearchParams(new FormData(form))}`;
  // A form that came back with an error holds nothing that is saved.
  const saved = "unsaved" in form.dataset ? "" : entries();
  let isSent = false;
  addEventListener("submit", (event) => (isSent = event.target === form && !event.defaultPrevented));
  addEventListener("pageshow", () => (isSent = false));
  addEventListener("beforeunload", (event) => !isSent && entries() !== saved && event.preventDefault());
}
