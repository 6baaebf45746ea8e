// The switch that hides struck-out words. It holds for every text that this browser shows.
const STORED_AS = "crossline-hides-struck";
const box = document.getElementById("show-struck");
const show = () => document.body.classList.toggle("hides-struck", !box.checked);

try {
  box.checked = !localStorage.getItem(STORED_AS);
  box.addEventListener("change", () => localStorage.setItem(STORED_AS, box.checked ? "" : "yes"));
} catch {
  // Without storage, it holds for this page.
}
box.addEventListener("change", show);
show();
