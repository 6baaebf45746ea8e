"""TMX 1.4, the format of translation memories: a `tu` for each passage."""

import json

from lxml import etree

from alignment import __version__
from alignment._files.xml import XML_LANG, Element, below, parse_xml_file, text_of
from alignment._runs import Runs
from alignment.edition import Edition
from alignment.exchange._nesting import Nesting
from alignment.exchange._passages import ParallelTexts, Text, edition_from, passages
from alignment.exchange._source import Source
from alignment.exchange._tmx_codes import code_notices, segment_text
from alignment.exchange._view import View
from alignment.exchange._xml import append_text, child, language_tag, serialised
from alignment.marked_text import STYLES, Aside, Markup
from alignment.spans import Span


def write(edition: Edition, view: View) -> bytes:
    root = etree.Element("tmx", version="1.4")
    child(
        root,
        "header",
        creationtool="Crossline",
        creationtoolversion=__version__,
        segtype="sentence" if edition.level == "sentence" else "phrase",
        adminlang="en",
        srclang=language_tag(edition.versions[view.leading].language) or "und",
        datatype="plaintext",
        **{"o-tmf": "Crossline"},
    )
    body = child(root, "body")
    runs = [Runs(version) for version in edition.versions]
    waiting = []
    for passage in passages(edition, view.leading):
        unit = child(body, "tu")
        links = [link[-1] for link in passage.details.get("links", ())]
        for note in (link["note"] for link in links if link["note"]):
            child(unit, "note", note)
        if links:
            confirmed = all(link["confirmed"] for link in links)
            child(unit, "prop", "yes" if confirmed else "no", type="x-confirmed")
        child(unit, "prop", json.dumps(passage.details, separators=(",", ":")), type="x-crossline")
        for text in passage.texts:
            variant = child(unit, "tuv", lang_=language_tag(text.language) or "und")
            child(variant, "prop", text.siglum, type="x-siglum")
            spans = [edition.versions[text.position].segments[n] for n in text.segments]
            _describe(variant, runs[text.position], spans)
            waiting.append((child(variant, "seg"), runs[text.position], spans))
    etree.indent(root)  # Before the words, among which it would put white space.
    for segment in waiting:
        _fill(*segment)
    return serialised(root, '<!DOCTYPE tmx SYSTEM "tmx14.dtd">')


def _describe(variant: Element, runs: Runs, spans: list[Span]) -> None:
    if not (runs.marked.markup or runs.marked.notes or runs.marked.asides):
        return
    notes = (runs.marked.note_at(start) for start, _ in spans)
    said = {
        "x-speaker": [runs.speaker_at(start) for start, _ in spans],
        "x-lines": map(runs.line_numbers, spans),
        "x-note": [runs.call_of(note).value for note in notes if note],
    }
    for kind, values in said.items():
        if joined := ", ".join(dict.fromkeys(filter(None, values))):
            child(variant, "prop", joined, type=kind)
    for point in (point for span in spans for point in runs.calls_in(span)):
        if isinstance(point.source, Aside):
            child(variant, "note", point.source.text)


def _fill(segment: Element, runs: Runs, spans: list[Span]) -> None:
    def opened(parent: Element, markup: Markup) -> Element:
        return child(parent, "hi", type=markup.value if markup.value in STYLES else markup.kind)

    nesting = Nesting(segment, opened)
    for n, span in enumerate(spans):
        for at, run in enumerate(runs.runs_in(span)):
            if n and not at:
                append_text(nesting.between(run.markup), " ")
            append_text(nesting.inside(run.markup), runs.text[run.start : run.end])


def read(source: Source) -> list[Edition]:
    root = parse_xml_file(source.file.content, source.file.name)
    source.notices.extend(code_notices(root))
    found = [
        ParallelTexts(_texts(unit), json.loads(_property(unit, "x-crossline") or "{}"))
        for unit in below(root, "tu")
    ]
    return [edition_from(found, source)]


def _property(element: Element, kind: str) -> str:
    return text_of(element.find(f"{{*}}prop[@type='{kind}']"))


def _texts(unit: Element) -> list[Text]:
    texts: list[Text] = []
    for variant in below(unit, "tuv"):
        language = variant.get(XML_LANG) or variant.get("lang") or "und"
        siglum = _property(variant, "x-siglum") or language.lower()
        while any(text.siglum == siglum for text in texts):
            siglum += "′"
        text = "".join(map(segment_text, below(variant, "seg")))
        texts.append(Text(siglum=siglum, language="" if language == "und" else language, text=text))
    return texts
