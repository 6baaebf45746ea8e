// Taking parts of a page from a newer copy of it.

/** In the `form`, open menus stay open, and the control that was used keeps the focus. */
export function replaceParts(page, ids, form) {
  const menus = () => [...form.querySelectorAll("details")];
  const controls = () => [...form.querySelectorAll("input, select")];
  const identity = (control) =>
    [control.id, control.name, control.checked === undefined || control.id ? "" : control.value].join();
  const open = menus().map((menu) => menu.open);
  const focused = controls().includes(document.activeElement) && identity(document.activeElement);
  for (const id of ids) document.getElementById(id).replaceWith(page.getElementById(id));
  htmx.process(document.getElementById("caveats"));
  menus().forEach((menu, n) => (menu.open = open[n]));
  controls().find((control) => identity(control) === focused)?.focus({ preventScroll: true });
}
