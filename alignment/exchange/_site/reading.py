"""A work, cut into reading pages."""

from html import escape

from alignment.edition import Edition
from alignment.exchange._site.interface import ReadingPage, segment_id
from alignment.exchange._view import View


def reading_pages(edition: Edition, view: View) -> list[ReadingPage]:
    body = "".join(
        f'<p id="{segment_id(at, n)}">{escape(text)}</p>'
        for at, version in enumerate(edition.versions)
        for n, text in enumerate(version.segment_texts())
    )
    segments = [range(len(version.segments)) for version in edition.versions]
    return [ReadingPage(title="", body=body, segments=segments)]
