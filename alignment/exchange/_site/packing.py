"""The files of a site, and the ZIP that holds them."""

from collections.abc import Sequence
from html import escape
from importlib.resources import files

from alignment._files.storable import storable
from alignment.edition import Edition
from alignment.exchange._archive import packed
from alignment.exchange._imprint import Imprint
from alignment.exchange._site.interface import page_name
from alignment.exchange._site.reading import reading_pages
from alignment.exchange._view import View


def write(edition: Edition, view: View) -> bytes:
    return write_site([(edition, view)], view.imprint)


def write_site(
    works: Sequence[tuple[Edition, View]], imprint: Imprint, *, keys: Sequence[str] | None = None
) -> bytes:
    assets = sorted(files(__package__).joinpath("assets").iterdir(), key=lambda one: one.name)
    out = {f"assets/{one.name}": one.read_bytes() for one in assets}
    head = "".join(
        f'<link rel="stylesheet" href="{name}">'
        if name.endswith(".css")
        else f'<script defer src="{name}"></script>'
        for name in sorted(out, key=lambda name: "reading" in name)
    )
    edition, view = works[0]
    for n, page in enumerate(reading_pages(edition, view)):
        html = (
            f'<!DOCTYPE html><html lang="{view.language}"><meta charset="utf-8">'
            f'<meta name="viewport" content="width=device-width, initial-scale=1">{head}'
            f'<body class="reading"><main><h1>{escape(page.title)}</h1>{page.body}</main>'
        )
        out |= {page_name(n): storable(html).encode(), **page.files}
    return packed(out | {"index.html": out[page_name(0)]})
