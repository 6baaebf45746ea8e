"""TEI P5 and P4: prints, manuscripts, an apparatus, verse and drama."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from lxml import etree

from alignment._files.entities import Entities
from alignment._files.xml import XML_LANG, Element, below, has, text_of
from alignment.messages import InputError, Message
from alignment.reading._apparatus import Apparatus
from alignment.reading._options import CHOICES, STATES
from alignment.reading._result import Reading, ReadingOptions
from alignment.reading._source import Source
from alignment.reading._tei_anchors import without_anchors
from alignment.reading._tei_epidoc import Divisions
from alignment.reading._tei_flow import TeiFlow
from alignment.reading._tei_glyphs import fill_in_glyphs
from alignment.reading._tei_walker import Walker
from alignment.reading._tei_words import LEVELS, has_counterparts

_EPIDOC_SCHEMA = re.compile(r"<(?:\?|!DOCTYPE)[^<>]*epidoc", re.IGNORECASE)
_DECLARES_UTF_8 = re.compile(r"""\s*<\?xml\s[^>]*encoding\s*=\s*["']utf-?8""", re.IGNORECASE)
_PROLOG = 4000


def read_tei(source: Source) -> Reading:
    reading = read_leaves([source], source.options, TeiFlow())
    lacks = "\ufffd" in reading.text or any("\ufffd" in note.text for note in reading.notes)
    if not lacks or not (unknown := Entities(source.text).unknown(after="</teiHeader>")):
        return reading
    names = ", ".join(f"&{name};" for name in unknown[:5]) + (", …" if unknown[5:] else "")
    if not reading.text.replace("\ufffd", "").strip():
        raise InputError(
            "The text stands in other files (%(names)s), which are never loaded. Save the file "
            "with its entities expanded.",
            names=names,
        )
    notice = Message(
        "Entities that only other files define show as �: %(names)s. Save the file with its "
        "entities expanded.",
        names=names,
    )
    return replace(reading, notices=(*reading.notices, notice))


def read_leaves(leaves: Sequence[Source], options: ReadingOptions, flow: TeiFlow) -> Reading:
    """Several files are read as one corpus, in which each can point into the others."""
    roots = [without_anchors(leaf.root) for leaf in leaves]
    root, names_epidoc = roots[0], bool(_EPIDOC_SCHEMA.search(leaves[0].text, 0, _PROLOG))
    if len(roots) > 1:
        root, names_epidoc = etree.Element("teiCorpus"), False
        root.extend(roots)
    flow.records_emphasis = True
    flow.notices += islice(filter(None, map(_doubted_encoding, leaves)), 1)
    fill_in_glyphs(root, regular=options.choice == "edited")
    apparatus, divisions = (
        Apparatus(root, options.witness),
        Divisions(root, names_epidoc=names_epidoc),
    )
    _describe(flow, root, options, apparatus)
    flow.language = divisions.language or _language(root)
    Walker(flow, root, options, apparatus, divisions.beside).write()
    reading = flow.reading("tei", leaves[0].encoding)
    if options.lines == "segments":
        reading = replace(reading, edus=reading.sentences)
    return replace(reading, witnesses=apparatus.witnesses, witness_names=apparatus.names())


def _doubted_encoding(source: Source) -> Message | None:
    """One wrong byte is enough for a file to be read in another encoding than it declares."""
    is_guessed = not source.options.encoding and not source.encoding.startswith("utf")
    if not (is_guessed and _DECLARES_UTF_8.match(source.text)):
        return None
    return Message(
        "The file says that it is UTF-8, but has bytes that are not. It was read as %(encoding)s, "
        "so check its umlauts and accents.",
        encoding=source.encoding,
    )


def _language(root: Element) -> str | None:
    """The root's language is often that of the header, not of the work."""
    stated = [part.get(XML_LANG) or part.get("lang") for part in below(root, "text", "body")]
    used = [language.get("ident") or language.get("id") for language in below(root, "language")]
    return next(filter(None, reversed(stated)), used[0] if len(used) == 1 else None)


def _describe(flow: TeiFlow, root: Element, options: ReadingOptions, apparatus: Apparatus) -> None:
    flow.title = text_of(root.find("{*}teiHeader/{*}fileDesc/{*}titleStmt/{*}title"))
    if apparatus.witnesses:
        flow.offer("witness", apparatus.witnesses, apparatus.witness)
    if has(root, "del", "add", "delSpan", "addSpan"):
        flow.offer("state", STATES, options.state or STATES[0])
    if has(root, "choice", "surplus", "mapping", *LEVELS) or has_counterparts(root):
        flow.offer("choice", CHOICES, options.choice or CHOICES[0])
    if has(root, "l"):
        flow.offer("lines", ("verse", "sentences", "segments"), options.lines or "verse")
    if has(root, "include"):
        flow.notices.append(
            Message("The file includes other files, which were not loaded. Merge them into one.")
        )
    if has(root, "transpose"):
        flow.notices.append(Message("Transpositions are marked, and were not carried out."))
