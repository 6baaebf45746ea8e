// What every page does.
import "./keyboard.js";
import "./polling.js";
import "./times.js";
import "./unsent.js";
import { RequestFailed, csrfToken, showAnswered, showFailure, showTrouble } from "./requests.js";

addEventListener("htmx:configRequest", ({ detail }) => (detail.headers["X-CSRFToken"] = csrfToken()));
addEventListener("htmx:responseError", ({ detail }) => showFailure(detail.xhr.status, detail.xhr.responseText));
addEventListener("htmx:sendError", () => showFailure());
addEventListener("htmx:afterRequest", ({ detail }) => detail.successful && showAnswered());
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof RequestFailed) event.preventDefault(); // The user has been told.
});

addEventListener("click", ({ target }) => {
  if (target.closest("#trouble button")) showTrouble("");
  if (target.closest("[data-back]")) history.back();
  for (const menu of document.querySelectorAll(".menu[open]")) {
    // A panel holds several choices, so it stays open while they are made.
    if (!(menu.matches(".panel") ? menu : menu.firstElementChild).contains(target)) menu.open = false;
  }
});
addEventListener("keydown", ({ key, target }) => {
  const menu = key === "Escape" && target.closest(".menu[open]");
  if (!menu) return;
  menu.open = false;
  menu.firstElementChild.focus();
});
addEventListener("focusin", ({ target }) => {
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu.contains(target);
});
