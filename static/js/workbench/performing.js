// Carrying out one command: after the answers that it depends on, or else not at all.
//
// A command is `{ run, kind, asks }`. It `asks` if it opens a dialog. Its kind is one of:
//   "aside"    depends on nothing, like the help
//   "reading"  depends on the segments, but not on the focus
//   "moving"   chooses a segment
//   "focused"  acts on the focused segment, but changes nothing stored
//   "editing"  changes what is stored
//   "undoing"  does so wherever the focus is
import { RequestFailed } from "../requests.js";
import { focusedId, followed, selection } from "./focus.js";
import { catchUp } from "./foresight.js";
import { inTurn } from "../keys/queue.js";
import { status } from "./outbox.js";
import { announce, emit, page } from "./page.js";
import { filled } from "./panes.js";
import { haltHere, halted, lift, refuse, tryToResume } from "./refusing.js";
import { byId } from "./segments.js";

const WAIT_FOR_SCREEN = 5000;

/** `event` is the key press that stands for the command. A click has none. */
export function perform(command, event) {
  const since = event?.timeStamp ?? performance.now();
  inTurn(() => carryOut(command, event, since));
}

export async function carryOut(command, event, since = event.timeStamp) {
  const { run, kind } = command;
  const writes = kind === "editing" || kind === "undoing";
  const chooses = kind === "moving" || kind === "undoing";
  const halt = halted();
  byId("texts").classList.toggle("editing", writes);
  emit("keys");
  if (kind === "aside") return run();
  if (writes && !("editable" in page)) return;
  // What was typed before the halt showed was meant for another segment.
  if (halt && kind !== "reading" && (!chooses || since < halt.since)) {
    tryToResume();
    return refuse(event, "needs-answer", command);
  }
  try {
    await catchUp();
    if (writes && status().trouble === "stale") return await refuse(event, "settle-first", command);
    if (!selection.size) announce("");
    if (halt && chooses) emit("leaving-halt", { event, at: focusedId() });
    emit("command");
    await run();
  } catch (error) {
    if (!(error instanceof RequestFailed)) throw error;
    haltHere();
    return refuse(event, "needs-answer", command);
  }
  if (chooses) lift(halt);
  if (!status().trouble) await screenAtRest();
}

/** The next key may be about what is on screen, so that has to be there first. */
async function screenAtRest() {
  let timer;
  const patience = new Promise((resolve) => (timer = setTimeout(resolve, WAIT_FOR_SCREEN)));
  await Promise.race([followed().then(filled).catch(() => {}), patience]);
  clearTimeout(timer);
}
