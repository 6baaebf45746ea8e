// Ticking suggested spellings, one by one or a group at a time.
const form = document.getElementById("suggestions");
const boxesIn = (part) => [...part.querySelectorAll("li input")];

function showCounts() {
  for (const all of form.querySelectorAll("[data-all]")) {
    const boxes = boxesIn(all.closest("fieldset"));
    all.checked = boxes.every((box) => box.checked);
    all.indeterminate = !all.checked && boxes.some((box) => box.checked);
  }
  form.querySelector("output").value = boxesIn(form).filter((box) => box.checked).length;
}

if (form?.querySelector("output")) {
  form.addEventListener("change", ({ target }) => {
    if (target.matches("[data-all]")) {
      for (const box of boxesIn(target.closest("fieldset"))) box.checked = target.checked;
    }
    showCounts();
  });
  addEventListener("pageshow", showCounts);
}
