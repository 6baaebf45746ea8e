"""Exporting `tei-sources`, and looking at the result without the code that made it."""

import re
import zipfile
from io import BytesIO

from alignment import exchange
from alignment.edition import Edition, Link, Original, Pair, Version
from alignment.reading import ReadingOptions, marked_text, read_files, with_notes
from alignment.segmenting import segment_reading

ANCHOR = r'<(?:\w+:)?anchor xml:id="(crossline-[^"]*)"(?: xmlns="[^"]*")?/>'


def version(siglum, files, level="sentence", **options):
    """As the app has one that 0.1.0 stored: with its files, but without the `options`."""
    files = {"upload.xml": files} if isinstance(files, (str, bytes)) else files
    files = tuple((n, c.encode() if isinstance(c, str) else c) for n, c in files.items())
    reading = with_notes(read_files(files, ReadingOptions(**options)))
    return Version(
        siglum=siglum,
        segments=segment_reading(reading, level, "de").segments,
        original=Original(files),
        **marked_text(reading).marked_fields(),
    )


def edition(*versions, level="sentence"):
    """A chain, in which segments of the same number are linked."""
    pairs = []
    for b in range(1, len(versions)):
        count = min(len(one.segments) for one in versions[b - 1 : b + 1])
        pairs.append(Pair(a=b - 1, b=b, links=tuple(Link(a=n, b=n) for n in range(count))))
    return Edition(versions=versions, pairs=tuple(pairs), level=level)


def unzipped(content):
    archive = zipfile.ZipFile(BytesIO(content))
    return {name: archive.read(name) for name in archive.namelist()}


def exported(one):
    export = exchange.write(one, "tei-sources")
    return unzipped(export.content), " ".join(map(str, export.left_out))


def imported(files):
    return exchange.read(files.items()).editions[0]


def without_anchors(content, encoding="utf-8"):
    return re.sub(ANCHOR, "", content.decode(encoding)).encode(encoding)


def bracketed(content, siglum="A", encoding="utf-8"):
    """With ⟦ and ⟧ for the anchors of one version, and without those of others."""

    def bracket(found):
        is_own = found[1].startswith(f"crossline-{siglum}-")
        return ("⟧" if "-end" in found[1] else "⟦") * is_own

    return re.sub(ANCHOR, bracket, content.decode(encoding))


def letters(text):
    """What stays the same however lines are joined."""
    return re.sub(r"[\s¬-]", "", text)


def enclosed(content, siglum="A", encoding="utf-8", **options):
    """What the reader finds between each pair of anchors."""
    marked = bracketed(content, siglum, encoding).encode()
    reading = read_files([("marked.xml", marked)], ReadingOptions(**options, encoding="utf-8"))
    return [letters(one) for one in re.findall("⟦([^⟧]*)⟧", with_notes(reading).text)]
