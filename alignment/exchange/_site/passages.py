"""A version's passages as a script, which search, plot and citing load when they need it.

A page that was opened from a folder may load scripts, but may not fetch data.
"""

import json
from collections.abc import Iterator
from typing import Any

from alignment._files.storable import storable
from alignment.collating._places import Places
from alignment.collating._wording import Words
from alignment.comparing import pair_between
from alignment.exchange._site.assets import stamped
from alignment.exchange._site.work import Work
from alignment.exchange._xml import language_tag

Listed = list[dict[str, str]]
"""For each version its `siglum`, `name` and `language`, and the `file` with its passages."""


def passage_files(work: Work) -> tuple[dict[str, bytes], Listed]:
    files, listed = {}, []
    for n, version in enumerate(work.edition.versions):
        written = json.dumps(_passages(work, n), ensure_ascii=False, separators=(",", ":"))
        # The mark tells the encoding where a server does not, or tells a wrong one.
        content = storable(f"Site.receive({written});\n").encode("utf-8-sig")
        name = f"passages-{n + 1}.js"
        files[work.folder + name] = content
        listed.append(
            {
                "siglum": version.siglum,
                "name": work.names[n],
                "language": language_tag(version.language),
                "file": stamped(name, content),
            }
        )
    return files, listed


def _passages(work: Work, n: int) -> dict[str, Any]:
    """A segment is its id, page, chapter, place, row and text. A note is a segment and a text."""
    version, pages = work.edition.versions[n], work.reading.pages
    page_numbers = {page.file: number for number, page in enumerate(pages)}
    places = Places(Words(version))
    chapters: dict[str, int] = {}
    segments = []
    for number, (span, row) in enumerate(zip(version.segments, _rows(work, n), strict=True)):
        page, id = work.reading.address(n, number)
        place = places.of(span)
        chapter = chapters.setdefault(place.chapter, len(chapters))
        cited = place.cited(work.view.translate, with_chapter=False)
        text = storable(version.text[span[0] : span[1]])
        segments.append([id, page_numbers[page.file], chapter, cited, row, text])
    return {
        "pages": [[page.file, page.title] for page in pages],
        "chapters": list(chapters),
        "segments": segments,
        "notes": [[segment, text] for at, segment, text in work.reading.notes() if at == n],
    }


def _rows(work: Work, n: int) -> Iterator[int]:
    """For each segment, the leading version's that it faces or follows: an order for hits."""
    count = len(work.edition.versions[n].segments)
    if n == work.view.leading:
        yield from range(count)
        return
    links = pair_between(work.edition, work.view.leading, n).links
    facing, row = {link.b: link.a for link in sorted(links, key=lambda link: -link.a)}, 0
    for segment in range(count):
        yield (row := facing.get(segment, row))
