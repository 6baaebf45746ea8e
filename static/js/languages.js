// The switch for the interface's language keeps what was entered into the page's forms.
import { keepAcrossLanguages, keepAll } from "./keeping.js";

const switcher = document.querySelector("form.languages");
const NOT_KEPT = "[type=hidden], [type=password], [data-kept-apart] *, [data-never-kept] *";

const controls = () =>
  [...document.querySelectorAll("main :is(input, select, textarea)[name]")]
    .filter((one) => one.form && !one.matches(NOT_KEPT));
const isTick = ({ type }) => type === "checkbox" || type === "radio";
const valuesOf = (options) => options.map(({ value }) => value);

const subjects = new WeakMap();

/** What a form is about, as the page gave it. An entry must not land in a form about something else. */
function subjectOf(form) {
  if (!subjects.has(form)) {
    const hidden = [...form.querySelectorAll("[type=hidden]:not([name=csrfmiddlewaretoken], [data-kept-apart] *)")];
    subjects.set(form, [new URL(form.getAttribute("action") ?? "", location).pathname, ...valuesOf(hidden)]);
  }
  return subjects.get(form);
}

const keyOf = (control) => JSON.stringify([subjectOf(control.form), control.name, isTick(control) && control.value]);

function entryOf(control) {
  if (isTick(control)) return control.checked;
  if (control.type === "file") return [...control.files];
  return control.options ? valuesOf([...control.selectedOptions]) : control.value;
}

/** What the page itself filled in is not kept, since it may be a text that gets translated. */
function isEntered(control) {
  if (isTick(control)) return control.checked !== control.defaultChecked;
  if (control.type === "file") return control.files.length > 0;
  if (!control.options) return control.value !== control.defaultValue;
  const preset = [...control.options].filter((option) => option.defaultSelected);
  const usual = preset.length || control.multiple ? preset : [...control.options].slice(0, 1);
  return String(valuesOf(usual)) !== String(entryOf(control));
}

function enter(control, entry) {
  if (isTick(control)) control.checked = entry;
  else if (control.options) for (const option of control.options) option.selected = entry.includes(option.value);
  else if (control.type !== "file") control.value = entry;
  else {
    const transfer = new DataTransfer();
    for (const file of entry) transfer.items.add(file);
    control.files = transfer.files;
  }
}

function save() {
  // A page that answered a form shows as its own what the user had entered.
  const wanted = "answered" in switcher.dataset ? controls() : controls().filter(isEntered);
  return new Map(wanted.map((control) => [keyOf(control), entryOf(control)]));
}

function restore(entries) {
  for (const control of controls()) {
    const entry = entries.get(keyOf(control));
    if (entry === undefined || String(entry) === String(entryOf(control))) continue;
    enter(control, entry);
    const fold = control.closest("details:not(.menu)");
    if (fold) fold.open = true;
    control.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

const fromTheStart = new Set(controls().map(keyOf));
let isSaved = false;

switcher.addEventListener("submit", async (event) => {
  if (isSaved) return;
  event.preventDefault();
  await restored;
  const entered = controls().filter(isEntered);
  // A form that was opened later, such as the one for a note, is not on the new page.
  const wouldLose = entered.some((control) => !fromTheStart.has(keyOf(control)));
  if (wouldLose && !confirm(switcher.dataset.loss)) return;
  const failed = await keepAll().then(() => false, () => true);
  const holdsAnything = entered.length > 0 || document.querySelector("[data-kept-apart] .excerpt");
  if (failed && holdsAnything && !wouldLose && !confirm(switcher.dataset.loss)) return;
  isSaved = true;
  setTimeout(() => switcher.requestSubmit(event.submitter));
});

const restored = keepAcrossLanguages("forms", save, restore);
