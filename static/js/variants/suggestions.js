// Ticking suggested spellings, one by one or a group at a time.
const form = document.getElementById("suggestions");
const boxesIn = (part, which = "") => [...part.querySelectorAll(`li${which} input`)];
const usualIn = (group) => {
  const usual = boxesIn(group, ":not(.doubtful)");
  return usual.length ? usual : boxesIn(group);
};

function showCounts() {
  for (const all of form.querySelectorAll("[data-all]")) {
    const group = all.closest("fieldset");
    all.checked = usualIn(group).every((box) => box.checked);
    all.indeterminate = !all.checked && boxesIn(group).some((box) => box.checked);
  }
  form.querySelector("output").value = boxesIn(form).filter((box) => box.checked).length;
}

if (form?.querySelector("output")) {
  form.addEventListener("change", ({ target }) => {
    if (target.matches("[data-all]")) {
      const group = target.closest("fieldset");
      for (const box of target.checked ? usualIn(group) : boxesIn(group)) box.checked = target.checked;
    }
    showCounts();
  });
  addEventListener("pageshow", showCounts);
}
