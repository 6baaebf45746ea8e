// The plot as a way in: pointing shows a passage, and a click or Enter leads to it.
"use strict";

{
  const plot = document.querySelector(".plot");
  const [sheet, pointed] = [".sheet", ".pointed"].map((selector) => plot.querySelector(selector));
  const versions = Site.versions();
  const pointer = sheet.appendChild(Site.make("span", { className: "pointer", hidden: true }));
  const within = (number, most) => Math.min(Math.max(number, 0), most);
  let place = { version: Number(plot.dataset.leading), share: 0 };
  let isTouch = false;

  const aria = { label: sheet.dataset.label, valuenow: 0, describedby: "pointed" };
  for (const [name, value] of Object.entries(aria)) sheet.setAttribute(`aria-${name}`, value);
  sheet.setAttribute("role", "slider");
  sheet.tabIndex = 0;
  pointed.id = "pointed";

  async function passageAt({ version, share }) {
    const { segments } = await Site.passages(versions[version]).catch(() => ({ segments: [] }));
    return [segments[within(Math.floor(share * segments.length), segments.length - 1)], segments];
  }

  async function point(to) {
    place = to;
    pointer.hidden = false;
    pointer.style.left = `${100 * to.share}%`;
    pointer.style.top = `${(100 * to.version) / (versions.length - 1)}%`;
    const [segment] = await passageAt(to);
    if (!segment || place !== to) return segment;
    const [version, where] = [versions[to.version], Site.placeOf(segment)];
    pointed.replaceChildren(Site.passageLink(segment.address, [version], where, [segment.text]));
    sheet.setAttribute("aria-valuenow", Math.round(100 * to.share));
    sheet.setAttribute("aria-valuetext", `${version.siglum}, ${where}: ${segment.text}`);
    return segment;
  }

  function under({ clientX, clientY }) {
    const { left, top, width, height } = sheet.getBoundingClientRect();
    const version = Math.round(within((clientY - top) / height, 1) * (versions.length - 1));
    return { version, share: within((clientX - left) / width, 1) };
  }

  async function open(to) {
    const segment = await point(to);
    if (segment) location.assign(segment.address);
  }

  /** To the next segment, or with `byPage` to where the next page begins. */
  async function step(by, byPage) {
    const [segment, segments] = await passageAt(place);
    if (!segment) return;
    const opens = (n) => segments[n].page !== segments[n - 1].page;
    let n = segment.number + by;
    while (byPage && n > 0 && n < segments.length && !opens(n)) n += by;
    await point({ ...place, share: (within(n, segments.length - 1) + 0.5) / segments.length });
  }

  const across = (by) => point({ ...place, version: within(place.version + by, versions.length - 1) });
  const KEYS = {
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    PageUp: () => step(-1, true),
    PageDown: () => step(1, true),
    ArrowUp: () => across(-1),
    ArrowDown: () => across(1),
    Home: () => point({ ...place, share: 0 }),
    End: () => point({ ...place, share: 1 }),
    Enter: () => open(place),
  };
  // Keys that are pressed while a text loads take effect in their order.
  let pressed = Promise.resolve();

  sheet.addEventListener("keydown", (event) => {
    if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    pressed = pressed.then(KEYS[event.key]);
  });
  sheet.addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"));
  sheet.addEventListener("pointermove", (event) => point(under(event)));
  // A finger hides what it points at, so a tap only shows the passage, which is a link.
  sheet.addEventListener("click", (event) => (isTouch ? point : open)(under(event)));
}
