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

/** A successful answer. Anything else is shown to the user, and thrown as `RequestFailed`. */
export async function get(url) {
  const response = await request(url).catch(() => null);
  if (response?.ok) return response;
  showFailure(response?.status, await response?.text());
  throw new RequestFailed(url);
}

export function showFailure(status, body) {
  const { offline, signedOut, failed } = document.getElementById("trouble").dataset;
  const explained = { 401: signedOut, 409: body, 422: body };
  showTrouble(status ? explained[status] || failed : offline);
}

export function showTrouble(text) {
  const toast = document.getElementById("trouble");
  toast.firstElementChild.textContent = text;
  toast.hidden = !text;
}

/** Fill the `{name}` gaps of a translated sentence. */
export function fill(sentence, values) {
  return sentence.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString(document.documentElement.lang));
}
