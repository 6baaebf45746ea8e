// Swagger UI leaves these controls without a name.
const NAMES = { textarea: "Request body", ".close-modal": "Close the dialog" };
const page = document.getElementById("swagger-ui");

new MutationObserver(() => {
  for (const [selector, name] of Object.entries(NAMES)) {
    for (const control of page.querySelectorAll(selector)) control.ariaLabel = name;
  }
}).observe(page, { childList: true, subtree: true });
