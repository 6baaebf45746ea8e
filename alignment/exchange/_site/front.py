"""The front page of a work, and that of a project."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from alignment.edition import Edition, Version
from alignment.exchange._site.checking import how_checked
from alignment.exchange._site.citing import edited_by
from alignment.exchange._site.elements import Content, Html, joined, own, prose, tag
from alignment.exchange._site.passages import Listed
from alignment.exchange._site.plot import Plot
from alignment.exchange._site.shell import ABOUT, CONTENTS, WORKS, Shell
from alignment.exchange._site.work import Work
from alignment.exchange._xml import language_tag
from alignment.messages import Message

PICTURE = "plot.svg"
_OPENING = 90
"""The characters of a chapter's first words."""


def work_front(shell: Shell, work: Work, plot: Plot | None, listed: Listed) -> tuple[str, bytes]:
    say, edition = shell.view.say, work.edition
    title = work.title if work.folder else shell.imprint.title
    start = tag(
        "a", say(Message("Read the text")), href=work.reading.pages[0].file, class_="button first"
    )
    checked = " ".join(map(say, how_checked(edition, plot.edition))) if plot else ""
    return shell.page(
        "index.html",
        "",
        _title_page(
            shell,
            title,
            tag("p", own(work.title), class_="subtitle") if work.title != title else None,
            tag("p", _dated(edition), class_="subtitle") if plot else None,
        ),
        None if work.folder else _summary(shell),
        tag("p", start, class_="start"),
        plot.figure(work) if plot else None,
        tag(
            "div",
            section(say(CONTENTS), _contents(work), id="contents"),
            section(
                say(Message("Versions") if plot else Message("Source")),
                tag("dl", map(_version, edition.versions), class_="versions"),
                tag("p", checked, class_="checked") if checked else None,
                id="versions",
            ),
            class_="halves",
        ),
        kind="front",
        work=work,
        scripts=["plot.js"] if plot else [],
        versions=listed,
    )


def project_front(shell: Shell, entries: Sequence[Html]) -> tuple[str, bytes]:
    works = section(shell.view.say(WORKS), tag("ul", entries, class_="works"), id="contents")
    title_page = _title_page(shell, shell.imprint.title)
    return shell.page("index.html", "", title_page, _summary(shell), works, kind="front")


def entry_for(work: Work, *, has_picture: bool) -> Html:
    """In the list of a project's works."""
    picture = tag("img", src=work.folder + PICTURE, alt="", loading="lazy")
    return tag(
        "li",
        tag("h3", tag("a", own(work.title), href=f"{work.folder}index.html")),
        tag("p", _dated(work.edition)),
        picture if has_picture else tag("p", _opening(work.leading, 0), class_="opening"),
    )


def section(title: str, *content: Content, id: str | None = None) -> Html:
    return tag("section", tag("h2", title), content, id=id)


def _title_page(shell: Shell, title: str, *subtitles: Content) -> Html:
    imprint = shell.imprint
    published = ", ".join(filter(None, (imprint.publisher, imprint.date)))
    lines = filter(None, (edited_by(imprint, shell.view), published))
    # What follows a colon or a semicolon is a subtitle.
    main, *rest = re.split(r"(?<=[:;] )", title, maxsplit=1)
    return tag(
        "div",
        tag("h1", main, (tag("span", one) for one in rest), dir="auto"),
        subtitles,
        (tag("p", one, dir="auto") for one in lines),
        class_="title-page",
    )


def _summary(shell: Shell) -> Html | None:
    """The first paragraph of what the editors say about the edition."""
    first, *others = shell.imprint.about.split("\n\n")
    more = tag("p", tag("a", shell.view.say(ABOUT), href="about.html")) if others else None
    return tag("div", prose(first), more, class_="summary") if first else None


def _dated(edition: Edition) -> Html:
    """The versions in a line, such as "A (1774) · B (1787)"."""
    names = (
        f"{one.siglum} ({one.date})" if one.date not in ("", one.siglum) else one.siglum
        for one in edition.versions
    )
    return joined([" · " if n else "", own(name)] for n, name in enumerate(names))


def _version(version: Version) -> Html:
    language = language_tag(version.language).removeprefix("und")
    details = [
        own(version.date) if version.date not in ("", version.siglum) else None,
        tag("span", language, data_language=language) if language else None,
    ]
    return tag(
        "div",
        tag("dt", own(version.siglum)),
        tag(
            "dd",
            tag("p", own(version.title)) if version.title else None,
            tag("p", details, class_="details") if any(details) else None,
            prose(version.source_note),
        ),
    )


def _contents(work: Work) -> Html:
    return tag("ol", _chapters(work), class_="contents")


def _chapters(work: Work) -> Iterator[Html]:
    reading, leading = work.reading, work.leading
    firsts: dict[str, int] = {}
    for n in reversed(range(len(leading.segments))):
        firsts[reading.address(work.view.leading, n)[0].file] = n
    for _, parts in groupby(reading.pages, lambda page: page.chapter):
        for page in parts:
            opening = _opening(leading, firsts[page.file]) if page.file in firsts else None
            title = tag("b", own(page.title, page.language))
            link = tag("a", title, " ", opening, href=page.file)
            yield tag("li", link, class_="part" if page.part > 1 else None)


def _opening(version: Version, segment: int) -> Html | None:
    """The first words from a segment on, without the headings and short lines before them."""
    for start, end in version.segments[segment : segment + 12]:
        text = " ".join(version.text[start:end].split())
        is_heading = any(first <= start < last for first, last in version.headings)
        if not is_heading and len(text) > _OPENING // 3 and not text.isupper():
            cut = text if len(text) <= _OPENING else f"{text[:_OPENING].rsplit(' ', 1)[0]} …"
            return own(cut, version.language)
    return None
