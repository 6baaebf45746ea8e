// What a study adds to the workbench: guidelines, boundary reports, and finishing a pair.
import { request, showFailure, showTrouble } from "../requests.js";
import { KEYS, define } from "../workbench/commands.js";
import { submitAndWait } from "../workbench/editing.js";
import { focused } from "../workbench/focus.js";
import { needServer } from "../workbench/foresight.js";
import { ask } from "../keys/modal.js";
import { adoptLeftOvers, settled } from "../workbench/outbox.js";
import { GIVE_UP_AFTER } from "../outbox.js";
import { announce } from "../workbench/page.js";
import { warn } from "../workbench/refusing.js";
import { wordingOf } from "../workbench/segments.js";

const bar = document.getElementById("study");
// Splitting and merging are frozen, so their keys lead to the report.
const STUDY_KEYS = { g: "guidelines", b: "boundary", s: "boundary", m: "boundary", r: "rest", f: "submit" };

const confirmed = async (name) => (await ask(name)) === "yes";

async function post(path, fields) {
  const [body, signal] = [new URLSearchParams(fields), AbortSignal.timeout(GIVE_UP_AFTER)];
  const response = await request(bar.dataset.url + path, { method: "POST", body, signal }).catch(() => null);
  if (response?.ok) return response;
  showTrouble("");
  showFailure(response?.status, await response?.text());
}

async function boundary() {
  const segment = await focused();
  const remark = document.getElementById("remark");
  Object.assign(document.querySelector("#boundary-dialog .words"), wordingOf(segment));
  if (!(await confirmed("boundary")) || !(await post("boundary-reports/", { at: segment.id, remark: remark.value }))) {
    return;
  }
  remark.value = "";
  announce(bar.dataset.reported);
}

async function rest() {
  await needServer();
  if (await confirmed("rest")) submitAndWait({ action: "mark-rest" }, [], bar.dataset.marked);
}

async function submit() {
  if (!(await confirmed("submit"))) return;
  adoptLeftOvers();
  if (!(await settled())) return warn(bar.dataset.unsaved);
  const response = await post("submit/", {});
  if (response) location.assign((await response.json()).next);
}

define({ kind: "aside" }, { guidelines: () => ask("guidelines") });
define({ kind: "editing", asks: true }, { boundary, rest, submit });
for (const [key, name] of Object.entries(STUDY_KEYS)) {
  if (bar.querySelector(`[data-command="${name}"]`)) KEYS[key] = [name];
}
