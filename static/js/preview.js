// The import preview. Files go to the server once, and each choice then sends only their key.
import { fill, request, showFailure } from "./requests.js";

const form = document.getElementById("sources");
const words = form.dataset;
const FILES_A_REQUEST = 95; // Django takes 100.
const BYTES_A_REQUEST = 10_000_000;
const TYPING_PAUSE = 600;

class Refusal extends Error {}

/** One version's part of the form. */
class Box {
  /** Settles when the server has the files and the preview shows the latest choices. */
  work = Promise.resolve();
  /** Whether it has files that did not reach the server. */
  isStuck = false;
  #files = [];
  #asked = 0;
  #ticksAreOwn = false;

  constructor(element) {
    [this.element, this.prefix] = [element, element.dataset.prefix];
    [this.key, this.text, this.preview, this.alert] = ["[name$=-upload]", "textarea", ".preview", "[role=alert]"].map(
      (selector) => element.querySelector(selector),
    );
    let typing;
    this.text.addEventListener("input", () => {
      clearTimeout(typing);
      dropQuestion();
      if (!this.#files.length) typing = setTimeout(() => this.refresh(), TYPING_PAUSE);
      else if (!this.text.value.trim()) this.refresh();
      tickUsual();
    });
    this.preview.addEventListener("change", ({ target }) => {
      if (target.type !== "checkbox") return this.refresh();
      this.#ticksAreOwn = true;
      this.tick();
    });
    this.preview.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.target.type !== "text") return;
      event.preventDefault(); // Enter shows the range, and does not send the whole form.
      this.refresh();
    });
  }

  get isEmpty() {
    return !this.#files.length && !this.text.value.trim();
  }

  /** All that the user gave and chose here, in a form that another box can `adopt`. */
  get state() {
    const valuesIn = (selector) =>
      [...this.element.querySelectorAll(selector)].map(({ name, value }) => [name.slice(this.prefix.length), value]);
    return {
      // Once the server has the files, only their names are needed.
      files: this.key.value ? this.#files.map(({ name }) => new File([], name)) : [...this.#files],
      key: this.key.value,
      typed: valuesIn("textarea, .naming input"),
      choices: valuesIn(".preview :is(select, input:not([type=checkbox]), input:checked)"),
      ticksAreOwn: this.#ticksAreOwn,
      isNaming: this.element.querySelector(".naming").open,
    };
  }

  adopt({ files, key, typed, choices, ticksAreOwn, isNaming }) {
    for (const [name, value] of typed) this.element.elements[this.prefix + name].value = value;
    this.element.querySelector(".naming").open = isNaming;
    this.take(files);
    [this.key.value, this.#ticksAreOwn] = [key, ticksAreOwn];
    // These stand in for the menus until the preview brings them, so no choice is ever left out.
    const standIn = ([name, value]) =>
      Object.assign(document.createElement("input"), { type: "hidden", name: this.prefix + name, value });
    this.preview.append(...choices.map(standIn));
  }

  take(files) {
    [this.#files, this.#ticksAreOwn, this.isStuck, this.key.value] = [files, false, false, ""];
    const name = this.element.querySelector(".drop strong");
    const several =
      files.length > 1 && fill(words.several, { count: files.length, first: files[0].name, last: files.at(-1).name });
    name.textContent = several || (files[0]?.name ?? name.dataset.empty);
    this.element.classList.toggle("chosen", files.length > 0);
    this.element.querySelector(".pasted").classList.toggle("filled", Boolean(this.text.value));
    this.element.querySelector(".drop button").hidden = !files.length;
    this.preview.replaceChildren();
    this.alert.replaceChildren();
    tickUsual();
    this.refresh();
  }

  /** "Compare" waits for this too. It must end in a call of `take`. */
  waitFor(choosing) {
    this.element.classList.add("reading");
    this.work = Promise.allSettled([this.work, choosing]);
  }

  refresh() {
    dropQuestion();
    const mine = ++this.#asked;
    const isLatest = () => mine === this.#asked;
    this.element.classList.add("reading");
    this.work = this.work
      .then(() => isLatest() && this.#upload())
      .then(() => isLatest() && this.#show(isLatest))
      .catch((error) => isLatest() && this.#fail(error))
      .finally(() => isLatest() && this.element.classList.remove("reading"));
  }

  /** Until the user ticks, a file that is alone offers its versions, and one of two does not. */
  tick(isAlone) {
    const ticks = [...this.preview.querySelectorAll(".variants input")];
    const versions = boxes.length === 1 ? "[data-documents]" : "[data-apart]";
    const offers = isAlone || this.preview.querySelector(versions) !== null;
    if (!this.#ticksAreOwn) for (const tick of ticks) tick.checked = offers && "usual" in tick.dataset;
    this.element.classList.toggle("several", ticks.filter((tick) => tick.checked).length > 1);
  }

  async #upload() {
    const files = this.#files;
    if (this.key.value || !files.length) return;
    const large = files.find((file) => file.size > words.mostFile);
    if (large) throw new Refusal(fill(words.tooLarge, { name: large.name }));
    if (files.reduce((sum, file) => sum + file.size, 0) > words.mostTogether) throw new Refusal(words.tooMany);
    let key = "";
    for (const body of batches(files)) {
      if (files !== this.#files) return;
      ({ key } = await (await post(key ? `${words.upload}${key}/` : words.upload, body)).json());
    }
    if (files === this.#files) [this.key.value, this.isStuck] = [key, false];
  }

  async #show(isLatest) {
    const standIns = [...this.preview.querySelectorAll("input[type=hidden]")];
    const { html, swapStyle } = await this.#ask();
    // An adopted choice that fails needs its menu all the same, so that it can be taken back.
    const plain = swapStyle === "none" && standIns.length && (await this.#ask(standIns));
    if (!isLatest()) return;
    if (plain) {
      htmx.swap(this.preview, plain.html, plain);
      for (const standIn of standIns) this.#choose(standIn);
    }
    const hasRange = () => [...this.preview.querySelectorAll("details :is(select, input)")].some(({ value }) => value);
    const wasOpen = this.preview.querySelector("details")?.open;
    // What was typed or ticked while the answer was on its way is newer than the answer.
    const inputs = [...this.preview.querySelectorAll("input[id]")];
    const focused = this.preview.contains(document.activeElement) && document.activeElement.id;
    this.alert.replaceChildren();
    htmx.swap(this.preview, html, { swapStyle });
    for (const { id, value, checked } of inputs) {
      const input = document.getElementById(id);
      if (input?.type === "text") input.value = value;
      else if (input?.value === value) input.checked = checked;
    }
    if (wasOpen || (standIns.length && hasRange())) this.preview.querySelector("details")?.setAttribute("open", "");
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    tickUsual();
    // An alignment leads on by itself, unless something in the other version would be left behind.
    const isAlone = boxes.length > 1 && boxes.every((box) => box === this || box.isEmpty);
    if (isAlone) this.alert.querySelector("[data-only-import] button")?.click();
  }

  async #ask(without = []) {
    const body = new FormData();
    const names = new Set([...this.element.elements].filter((one) => !without.includes(one)).map(({ name }) => name));
    for (const [name, value] of new FormData(form)) {
      if (names.has(name) && !(value instanceof File)) body.append(name, value);
    }
    const response = await post(this.element.dataset.preview, body);
    return { html: await response.text(), swapStyle: response.headers.get("HX-Reswap") ?? "innerHTML" };
  }

  #choose({ name, value }) {
    for (const control of this.preview.querySelectorAll(`[name="${name}"]:not([type=hidden])`)) {
      if (control.type === "checkbox") control.checked ||= control.value === value;
      else control.value = value;
    }
  }

  #fail(error) {
    this.isStuck = this.#files.length > 0 && !this.key.value;
    const textContent = error instanceof Refusal ? error.message : this.isStuck && words.notSent;
    if (textContent) {
      const notice = Object.assign(document.createElement("p"), { className: "notice error", textContent });
      this.alert.replaceChildren(notice);
    }
  }
}

export const boxes = [...form.querySelectorAll(".source")].map((element) => new Box(element));

function tickUsual() {
  const isAlone = boxes.length > 1 && boxes.some((box) => box.isEmpty);
  for (const box of boxes) box.tick(isAlone);
}

/** Whether a repeated text is meant was asked of the texts as they were. */
function dropQuestion() {
  for (const question of form.querySelectorAll(".repeated")) question.remove();
}

function* batches(files) {
  let [body, count, size] = [new FormData(), 0, 0];
  for (const file of files) {
    if (count === FILES_A_REQUEST || (count && size + file.size > BYTES_A_REQUEST)) {
      yield body;
      [body, count, size] = [new FormData(), 0, 0];
    }
    body.append("file", file);
    [count, size] = [count + 1, size + file.size];
  }
  yield body;
}

async function post(url, body) {
  const response = await request(url, { method: "POST", body }).catch(() => null);
  if (response?.ok) return response;
  const reason = await response?.text();
  if (response?.status === 422) throw new Refusal(reason);
  showFailure(response?.status, reason);
  throw new Error(url);
}

// A click on "Compare" waits for what is still on its way, so nobody has to wait before clicking.
form.addEventListener("htmx:confirm", async (event) => {
  event.preventDefault();
  if (form.matches(".held, .htmx-request")) return;
  form.classList.add("held");
  for (const box of boxes) if (box.isStuck) box.refresh();
  while (form.querySelector(".reading")) await Promise.all(boxes.map((box) => box.work));
  form.classList.remove("held");
  const stuck = boxes.find((box) => box.isStuck);
  if (stuck) stuck.alert.scrollIntoView({ block: "nearest" });
  else event.detail.issueRequest(true);
});

// The answer to "Compare" may be a question or an error far from the button.
form.addEventListener("htmx:afterRequest", () => {
  form.querySelector("[role=alert] .notice")?.scrollIntoView({ block: "nearest" });
});
