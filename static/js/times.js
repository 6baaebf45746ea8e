// Times in the reader's own zone. Only the browser knows it, so the server writes them in UTC.

const { lang } = document.documentElement;
// British and American readers share the English pages, but not a way to write a date.
const locale = navigator.languages.find((one) => one.split("-")[0] === lang) ?? lang;

class LocalTime extends HTMLElement {
  connectedCallback() {
    const time = this.querySelector("time");
    const style = { dateStyle: "medium", timeStyle: this.hasAttribute("day") ? undefined : "short" };
    time.textContent = new Date(time.dateTime).toLocaleString(locale, style);
  }
}

customElements.define("local-time", LocalTime);
