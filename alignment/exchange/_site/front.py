"""The front page of a work, and that of a project."""

import re
from collections.abc import Sequence

from alignment.edition import Version
from alignment.exchange._site.checking import how_checked
from alignment.exchange._site.citing import edited_by, published
from alignment.exchange._site.contents import contents, opening
from alignment.exchange._site.elements import Content, Html, joined, own, prose, tag
from alignment.exchange._site.passages import Listed
from alignment.exchange._site.plot import Plot
from alignment.exchange._site.shell import ABOUT, CONTENTS, WORKS, Shell
from alignment.exchange._site.work import Work
from alignment.exchange._xml import language_tag
from alignment.messages import Message

PICTURE = "plot.svg"
_MOST_NAMED = 6


def work_front(shell: Shell, work: Work, plot: Plot | None, listed: Listed) -> tuple[str, bytes]:
    say, edition = shell.view.say, work.edition
    title = work.title if work.folder else shell.imprint.title
    first = next(page for page in work.reading.pages if not page.is_title_page)
    start = tag("a", say(Message("Read the text")), href=first.file, class_="button first")
    checked = " ".join(map(say, how_checked(edition, plot.edition))) if plot else ""
    entries = contents(work)
    chapters = section(say(CONTENTS), tag("ol", entries, class_="contents"), id="contents")
    has_chapters = len(entries) > 1
    return shell.page(
        "index.html",
        "",
        _title_page(
            shell,
            title,
            tag("p", own(work.title), class_="subtitle") if work.title != title else None,
            tag("p", _dated(work), class_="subtitle"),
        ),
        None if work.folder else _summary(shell),
        tag("p", start, class_="start", id=None if has_chapters else "contents"),
        plot.figure(work) if plot else None,
        tag(
            "div",
            chapters if has_chapters else None,
            section(
                say(Message("Versions") if plot else Message("Source")),
                tag("dl", map(_version, edition.versions), class_="versions"),
                tag("p", checked, class_="checked") if checked else None,
                id="versions",
            ),
            class_="halves" if has_chapters else "whole",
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
        tag("p", _dated(work)),
        picture if has_picture else tag("p", opening(work.leading, 0), class_="opening"),
    )


def section(title: str, *content: Content, id: str | None = None) -> Html:
    return tag("section", tag("h2", title), content, id=id)


def _title_page(shell: Shell, title: str, *subtitles: Content) -> Html:
    imprint = shell.imprint
    lines = filter(None, (edited_by(imprint, shell.view), published(imprint)))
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


def _dated(work: Work) -> Html:
    """The versions in a line, such as "A (1774) · B (1787)". Bare letters are only counted."""
    versions = work.edition.versions
    if len(versions) == 1:
        return own(versions[0].date)
    if len(versions) > _MOST_NAMED or not any(one.date or one.siglum[1:] for one in versions):
        return joined(work.view.say(Message("%(count)d versions", count=len(versions))))
    names = (
        f"{one.siglum} ({one.date})" if one.date not in ("", one.siglum) else one.siglum
        for one in versions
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
