// The outbox of the workbench's layer.
import { openOutbox } from "../outbox.js";
import { showTrouble } from "../requests.js";
import { focusedId } from "./focus.js";
import { emit, on, page, phrase } from "./page.js";

on("no-storage", () => showTrouble(phrase("no-storage")));

export const {
  status, currentToken, send, doubts, doubtAll, stepsSince, follow, settled, deliver, adoptLeftOvers, insist, keepBoth,
  discard,
} = openOutbox(page, emit, () => focusedId());
