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
    this.element = element;
    [this.key, this.text, this.preview, this.alert] = ["[name$=-upload]", "textarea", ".preview", "[role=alert]"].map(
      (selector) => element.querySelector(selector),
    );
    let typing;
    this.text.addEventListener("input", () => {
      clearTimeout(typing);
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

  take(files) {
    [this.#files, this.#ticksAreOwn, this.isStuck, this.key.value] = [files, false, false, ""];
    const name = this.element.querySelector(".drop strong");
    const several = files.length > 1 && fill(words.several, { count: files.length, first: files[0].name, last: files.at(-1).name });
    name.textContent = several || (files[0]?.name ?? name.dataset.empty);
    this.element.classList.toggle("chosen", files.length > 0);
    this.element.querySelector(".pasted").classList.toggle("filled", Boolean(this.text.value));
    this.element.querySelector(".drop button").hidden = !files.length;
    this.preview.replaceChildren();
    this.alert.replaceChildren();
    tickUsual();
    this.refresh();
  }

  /** Each version is read afresh in its new place. */
  swapWith(other) {
    const [own, theirs] = [this, other].map((box) => [box.text, ...box.element.querySelectorAll(".naming input")]);
    own.forEach((field, k) => ([field.value, theirs[k].value] = [theirs[k].value, field.value]));
    const files = this.#files;
    this.take(other.#files);
    other.take(files);
  }

  refresh() {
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
    if (!this.#ticksAreOwn) for (const tick of ticks) tick.checked = isAlone && "usual" in tick.dataset;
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
    const body = new FormData();
    const names = new Set([...this.element.elements].map(({ name }) => name));
    for (const [name, value] of new FormData(form)) if (names.has(name) && !(value instanceof File)) body.append(name, value);
    const response = await post(this.element.dataset.preview, body);
    const html = await response.text();
    if (!isLatest()) return;
    const wasOpen = this.preview.querySelector("details")?.open;
    // What was typed or ticked while the answer was on its way is newer than the answer.
    const inputs = [...this.preview.querySelectorAll("input")];
    const focused = this.preview.contains(document.activeElement) && document.activeElement.id;
    this.alert.replaceChildren();
    htmx.swap(this.preview, html, { swapStyle: response.headers.get("HX-Reswap") ?? "innerHTML" });
    for (const { id, value, checked } of inputs) {
      const input = document.getElementById(id);
      if (input?.type === "text") input.value = value;
      else if (input?.value === value) input.checked = checked;
    }
    if (wasOpen) this.preview.querySelector("details")?.setAttribute("open", "");
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    tickUsual();
  }

  #fail(error) {
    this.isStuck = this.#files.length > 0 && !this.key.value;
    const textContent = error instanceof Refusal ? error.message : this.isStuck && words.notSent;
    if (textContent) this.alert.replaceChildren(Object.assign(document.createElement("p"), { className: "notice error", textContent }));
  }
}

export const boxes = [...form.querySelectorAll(".source")].map((element) => new Box(element));

function tickUsual() {
  const isAlone = boxes.length > 1 && boxes.some((box) => box.isEmpty);
  for (const box of boxes) box.tick(isAlone);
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
