// The colouring of the crossing plots. A cookie takes the choice to every plot and export.

const A_YEAR = 365 * 24 * 60 * 60;

addEventListener(
  "change",
  ({ target }) => {
    if (!target.matches("[data-colouring]")) return;
    document.cookie = `crossline_colouring=${target.value}; path=/; max-age=${A_YEAR}; samesite=lax`;
  },
  { capture: true },
);
