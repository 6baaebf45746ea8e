"""The files of a site, and the ZIP that holds them."""

import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from typing import Any

from alignment.edition import Edition
from alignment.exchange._imprint import Imprint
from alignment.exchange._site import front, pages
from alignment.exchange._site.assets import assets
from alignment.exchange._site.passages import passage_files
from alignment.exchange._site.plot import Plot
from alignment.exchange._site.shell import Shell
from alignment.exchange._site.work import Work, folder_for
from alignment.exchange._view import View
from alignment.messages import InputError, Message

_Works = Sequence[tuple[Edition, View]]


def write(edition: Edition, view: View) -> bytes:
    return write_site([(edition, view)], view.imprint)


def write_site(works: _Works, imprint: Imprint, *, keys: Sequence[str] | None = None) -> bytes:
    if not works:
        raise InputError("There is nothing to publish yet. Add a work first.")
    if keys is not None and not len(works) == len(keys) == len(set(keys)):
        raise ValueError("Each work needs a key of its own.")
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in _files(works, _tidied(imprint), keys):
            # With no date of today and no trace of this system, the same site has the same bytes.
            member = zipfile.ZipInfo(name)
            member.create_system, member.external_attr = 3, 0o100644 << 16
            is_packed = name.endswith(".woff2")
            archive.writestr(
                member, content, zipfile.ZIP_STORED if is_packed else zipfile.ZIP_DEFLATED
            )
    return out.getvalue()


def _files(
    works: _Works, imprint: Imprint, keys: Sequence[str] | None
) -> Iterator[tuple[str, bytes]]:
    has_folders = keys is not None or len(works) > 1
    shell, entries = None, []
    searched: list[dict[str, Any]] = []
    for n, (edition, view) in enumerate(works):
        if has_folders:
            taken = {one["folder"] for one in searched}
            work = Work(edition, view, folder_for(keys[n] if keys else edition.title, taken))
        else:
            work = Work(edition, view, "", untitled=imprint.title)
        if shell is None:
            title = view.say(Message("Web edition")) if has_folders else work.title
            shell = Shell(replace(imprint, title=imprint.title or title), view, has_folders)
        files, listed = passage_files(work)
        plot = Plot(edition) if any(pair.links for pair in edition.pairs) else None
        yield front.work_front(shell, work, plot, listed)
        yield from pages.text_pages(shell, work, listed)
        yield pages.cite_page(shell, work, listed)
        yield from files.items()
        if has_folders:
            entries.append(front.entry_for(work, has_picture=bool(plot)))
            yield from [(work.folder + front.PICTURE, plot.picture())] if plot else []
        searched.append({"title": work.title, "folder": work.folder, "versions": listed})
    assert shell
    if has_folders:
        yield front.project_front(shell, entries)
    yield pages.about_page(shell)
    yield pages.search_page(shell, searched)
    yield from ((f"assets/{name}", content) for name, content in assets().items())


def _tidied(imprint: Imprint) -> Imprint:
    """The address is that of the site's folder."""
    said = {name: re.sub(r"\r\n?", "\n", text).strip() for name, text in asdict(imprint).items()}
    if address := said["address"]:
        said["address"] = address.removesuffix("index.html").rstrip("/") + "/"
    return Imprint(**said)
