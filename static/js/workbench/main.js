// Starts the workbench.
import "./counterparts.js";
import "./describing.js";
import "./lines.js";
import "./saving.js";
import "./colleagues.js"; // After it, since an answer's news are shown after its own segments.
import "./search.js";
import "./typeface.js";
import { loadDetails } from "./details.js";
import { enterTexts, focusOn } from "./focus.js";
import { deliver, doubtAll } from "./outbox.js";
import { loadOverview } from "./overview.js";
import { announce, emit, page, phrase } from "./page.js";
import { outdate, startPanes, upToDate } from "./panes.js";
import { byId } from "./segments.js";

startPanes();
focusOn(byId(page.focus));
enterTexts();
emit("outbox");
deliver();
page.ready = "";
loadOverview();

addEventListener("proposals", async () => {
  doubtAll();
  emit("proposals");
  outdate();
  await upToDate();
  announce(phrase("new-proposals"));
  loadDetails();
  loadOverview();
});
