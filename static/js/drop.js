// Dropping files on the form for new versions. This is no module, so that it listens from the
// first moment: a browser would otherwise open a file that is dropped early, or misses its box.
{
  const choosing = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve))
    .then(() => import("./choosing.js"));
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  let pending;

  const holdSubmitFor = (work) => {
    const mine = (pending = work.finally(() => pending === mine && (pending = undefined)));
  };
  holdSubmitFor(choosing);

  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("dragging");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dragging"));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.remove("dragging");
    const dropped = [...event.dataTransfer.items].filter((item) => item.kind === "file").map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? entry : item.getAsFile();
    });
    holdSubmitFor(choosing.then(({ handOut }) => handOut(dropped, event.target)));
  });

  addEventListener("submit", (event) => {
    if (!pending) return;
    event.preventDefault();
    event.stopPropagation();
    pending.finally(() => setTimeout(() => event.target.requestSubmit(event.submitter)));
  }, { capture: true });
}
