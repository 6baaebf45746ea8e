// The notices of `_alarm.html`, which say why edits are not saved and what can be done.

const shownConflicts = new WeakMap();

/** For the `status` of an outbox. `leave` takes the focus from a notice that goes. */
export function showAlarm(alarm, { trouble, conflict }, leave) {
  if (conflict && shownConflicts.get(alarm) !== conflict) describe(alarm, conflict);
  shownConflicts.set(alarm, conflict);
  for (const notice of alarm.children) {
    const isShown = notice.dataset.trouble === (conflict ? "conflict" : trouble);
    if (!isShown && notice.contains(document.activeElement)) leave();
    notice.hidden = !isShown;
  }
}

function describe(alarm, { html, theirs, edit }) {
  alarm.querySelector("[data-theirs]").innerHTML = html;
  alarm.querySelector("[data-mine] q").textContent = edit.text ?? "";
  alarm.querySelector("[data-mine]").hidden = !edit.text;
  alarm.querySelector("[data-outbox=keepBoth]").hidden = !theirs;
  // Behind a dialog, the focus must not move.
  for (const place of alarm.querySelectorAll("dialog [data-go]")) place.replaceWith(`${place.textContent}:`);
}
