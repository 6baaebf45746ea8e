// "Cite this": a citation of the edition, or of the segment that a button's `data-cite` names.
"use strict";

{
  const dialog = document.querySelector(".citing");
  const words = JSON.parse(dialog.dataset.words);
  const part = (selector) => dialog.querySelector(selector);
  const here = new URL(".", location.href);
  const folder = words.address ? words.address + document.body.dataset.folder : here.href;
  let copies = {};

  async function passage(id, siglum) {
    const versions = Site.versions().filter((one) => !siglum || one.siglum === siglum);
    for (const version of versions) {
      const { segments } = await Site.passages(version);
      const segment = segments.find((one) => one.id === id);
      if (segment) return { version, segment, address: Site.addressOf(version.siglum, segments, segment.number) };
    }
  }

  function show(cited) {
    const front = new URL(folder).protocol === "file:" ? "index.html" : "";
    const link = folder + (cited?.address ?? front);
    const named = cited ? `${words.work}, ${cited.version.name}, ${Site.placeOf(cited.segment)}` : words.work;
    const source = named ? `${named.replace(/(?<![.?!])$/, ".")} ${words.within}`.trim() : words.edition;
    const today = new Date().toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });
    const accessed = ` (${Site.fill(words.accessed, today)}).`;
    const citation = `${source} ${link}${accessed}`;
    const quotation = cited && Site.fill(words.quoted, cited.segment.text);
    copies = { link, citation, quotation: `${quotation}\n${citation}` };
    const text = cited?.segment.text ?? "";
    Object.assign(part("blockquote"), { hidden: !cited, textContent: text, lang: cited?.version.language ?? "" });
    const unbroken = source.replace("§ ", "§\xa0");
    part(".citation").replaceChildren(`${unbroken} `, Site.make("a", { href: link }, link), accessed);
    part("[data-copy=quotation]").hidden = !cited;
    part("[data-for=edition]").hidden = Boolean(cited);
    part("[data-for=folder]").hidden = !front;
  }

  async function open({ cite, siglum }) {
    let said = "";
    const cited = cite ? await passage(cite, siglum).catch(() => void (said = words.failed)) : undefined;
    show(cited);
    if (!dialog.open) dialog.showModal();
    part("[data-copy]").focus();
    part("[role=status]").textContent = said;
  }

  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      // A site that is served without HTTPS has no `clipboard`.
      const give = (event) => (event.clipboardData.setData("text/plain", text), event.preventDefault());
      getSelection().selectAllChildren(part(".citation"));
      addEventListener("copy", give);
      const isDone = document.execCommand("copy");
      removeEventListener("copy", give);
      return isDone;
    }
  }

  /** The masthead's button cites the sentence that the reader has chosen, or in which a selection begins. */
  function meant({ dataset }) {
    if (dataset.cite) return dataset;
    const selection = getSelection();
    const piece = !selection.isCollapsed && selection.getRangeAt(0).startContainer.parentElement.closest(".v .s");
    if (piece) return { cite: piece.dataset.of ?? piece.id, siglum: piece.closest(".v").dataset.siglum };
    const shown = [...document.querySelectorAll("main [data-cite]")].find((one) => one.getClientRects().length);
    return shown?.dataset ?? dataset;
  }

  addEventListener("click", async ({ target }) => {
    const [citing, copying] = [target.closest("[data-cite]"), target.closest("[data-copy]")];
    if (citing) open(meant(citing));
    if (copying) {
      const isDone = await copy(copies[copying.dataset.copy]);
      part("[role=status]").textContent = isDone ? words.copied : words.refused;
    }
  });
}
