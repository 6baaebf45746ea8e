// What a study adds to the workbench: guidelines, boundary reports, and finishing a pair.
import { request, showFailure, showTrouble } from "../requests.js";
import { mayEdit, submit as edit } from "../workbench/editing.js";
import { enterTexts, focused } from "../workbench/focus.js";
import { settled, status } from "../workbench/outbox.js";
import { announce } from "../workbench/page.js";

const bar = document.getElementById("study");
// Splitting and merging are frozen, so their keys lead to the report.
const KEYS = { g: "guidelines", b: "boundary", s: "boundary", m: "boundary", r: "rest", f: "submit" };

function confirmed(name) {
  const dialog = document.getElementById(`${name}-dialog`);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      enterTexts();
      resolve(dialog.returnValue === "yes");
    };
  });
}

async function post(path, fields) {
  const body = new URLSearchParams(fields);
  const response = await request(bar.dataset.url + path, { method: "POST", body }).catch(() => null);
  if (response?.ok) return response;
  showFailure(response?.status, await response?.text());
}

const COMMANDS = {
  guidelines: () => confirmed("guidelines"),

  async boundary() {
    const segment = await focused();
    const remark = document.getElementById("remark");
    const { textContent, lang, dir } = segment.querySelector(".words");
    Object.assign(document.querySelector("#boundary-dialog .words"), { textContent, lang, dir });
    if (!(await confirmed("boundary")) || !(await post("boundary-reports/", { at: segment.id, remark: remark.value }))) return;
    remark.value = "";
    announce(bar.dataset.reported);
  },

  async rest() {
    if (mayEdit() && (await confirmed("rest"))) edit({ action: "mark-rest" }, [], bar.dataset.marked);
  },

  async submit() {
    if (!(await confirmed("submit"))) return;
    await settled();
    if (status().waiting) return showTrouble(bar.dataset.unsaved);
    const response = await post("submit/", {});
    if (response) location.assign((await response.json()).next);
  },
};

bar.addEventListener("click", ({ target }) => COMMANDS[target.closest("[data-study]")?.dataset.study]?.());

document.getElementById("texts").addEventListener(
  "keydown",
  (event) => {
    const name = KEYS[event.key.toLowerCase()];
    if (event.ctrlKey || event.metaKey || event.altKey || !bar.querySelector(`[data-study="${name}"]`)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) COMMANDS[name]();
  },
  { capture: true },
);
