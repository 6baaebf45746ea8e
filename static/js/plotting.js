// What all plots share.

export const CONFIG = { displayModeBar: false, responsive: true, showSendToCloud: false, showTips: false };

export function withQuery(url, query) {
  return `${url}${url.includes("?") ? "&" : "?"}${query}`;
}
