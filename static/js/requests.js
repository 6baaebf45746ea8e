// Talking to the server, and saying so when that fails.

/** Read each time, since signing in again in another tab changes it. */
export function csrfToken() {
  return document.cookie.match(/(?:^|; )crossline_csrf=([^;]+)/)?.[1] ?? "";
}

export function request(url, options = {}) {
  const headers = { "HX-Request": "true", "X-CSRFToken": csrfToken(), ...options.headers };
  return fetch(url, { ...options, headers });
}

export class RequestFailed extends Error {}

// Firefox drops all requests as soon as a link is followed, even if that is a download and the page stays.
let departures = 0;
addEventListener("beforeunload", () => departures++);

/** A successful answer. Anything else is shown to the user, and thrown as `RequestFailed`. */
export async function get(url, options) {
  // A connection can also break in the middle of an answer.
  const whole = (response) => response.clone().arrayBuffer().then(() => response);
  const departuresBefore = departures;
  const response = await request(url, options).then(whole).catch(() => null);
  if (!response && departures > departuresBefore) return get(url, options);
  if (response?.ok) {
    showAnswered();
    return response;
  }
  showFailure(response?.status, await response?.text());
  throw new RequestFailed(url);
}

export function showFailure(status, body) {
  const { offline, signedOut, failed, kept } = document.getElementById("trouble").dataset;
  const explained = { 401: signedOut, 409: body, 422: body, 507: body };
  if (!kept || explained[status]) showTrouble(status ? explained[status] || failed : offline);
}

/** Take back the news that the server does not answer. */
export function showAnswered() {
  const toast = document.getElementById("trouble");
  if (toast.firstElementChild.textContent === toast.dataset.offline) showTrouble("");
}

/** A text that is `kept` does not give way to the news that some request has failed. */
export function showTrouble(text, { kept = false } = {}) {
  const toast = document.getElementById("trouble");
  toast.firstElementChild.textContent = text;
  toast.dataset.kept = kept ? "yes" : "";
  toast.hidden = !text;
}

/** Fill the `{name}` gaps of a translated sentence. */
export function fill(sentence, values) {
  return sentence.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString(document.documentElement.lang));
}

/** Gives the translated sentences that the element with this id holds, by their `data-name`. */
export function phrasesIn(id) {
  return (name, values = {}) => fill(document.querySelector(`#${id} [data-name="${name}"]`).textContent, values);
}
