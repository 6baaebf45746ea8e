// Runs before the page is drawn. These are classic scripts, since a browser loads no module from a folder.
"use strict";

document.documentElement.classList.add("js");

/** What the scripts share. */
const Site = {
  /** An element. Strings among its children are text. */
  make(name, properties, ...children) {
    const element = Object.assign(document.createElement(name), properties);
    element.append(...children.filter(Boolean));
    return element;
  },

  /** A sentence of the site's with its gap filled. */
  fill: (sentence, value) => sentence.replace("{}", () => value),

  /** The versions of this page's work. */
  versions: () => JSON.parse(document.body.dataset.versions ?? "[]"),
};

addEventListener("DOMContentLoaded", () => {
  for (const element of document.querySelectorAll("[data-language]")) {
    try {
      const names = new Intl.DisplayNames(document.documentElement.lang, { type: "language" });
      element.textContent = names.of(element.dataset.language);
    } catch {
      // A code that the browser does not take stays as it is.
    }
  }
});
