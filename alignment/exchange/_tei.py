"""Stand-off TEI: each version whole and in its own order, and the links apart from them.

Under `xml:space="preserve"`, the characters in a version's `body` are exactly its text.
"""

from alignment._files.xml import parse_xml_file
from alignment._importing.tei_stand_off import read_stand_off
from alignment.edition import Edition
from alignment.exchange import _tei_frame as frame
from alignment.exchange._source import Source
from alignment.exchange._tei_body import BodyWriter
from alignment.exchange._tei_decisions import add_decisions, decision_anchors
from alignment.exchange._tei_words import add_words, finding_anchors, word_ids
from alignment.exchange._view import View
from alignment.exchange._xml import child, language_tag, serialised


def write(edition: Edition, view: View) -> bytes:
    root = frame.document(edition, parallel=False)
    names = frame.witness_ids(edition)
    words = [word_ids(edition, at) for at in range(len(names))]
    group = child(child(root, "text"), "group")
    group.text = "\n"
    for at, (name, version) in enumerate(zip(names, edition.versions, strict=True)):
        text = child(
            group,
            "text",
            id_=f"text.{name}",
            n=version.siglum,
            source=f"#{name}",
            lang_=language_tag(version.language),
        )
        text.tail = "\n"
        anchors = decision_anchors(edition, at) | finding_anchors(edition, at)
        BodyWriter(version, name, edition.level, anchors, words[at]).fill(child(text, "body"))
    frame.add_links(
        root,
        edition,
        lambda version, n: f"{names[version]}.{n + 1}",
        [f"text.{name}" for name in names],
    )
    add_decisions(root, edition)
    add_words(root, edition, words)
    frame.add_asides(root, edition)
    return serialised(root)


def read(source: Source) -> list[Edition]:
    root = parse_xml_file(source.file.content, source.file.name)
    return [read_stand_off(root, source.origin, source.notices)]
