"""The pages behind the front: the text, the imprint, the search, and where citations lead."""

from collections.abc import Iterator, Sequence
from typing import Any

from alignment.exchange._site.citing import NOT_LOADED, edited_by, edition_cited, published
from alignment.exchange._site.elements import own, prose, tag
from alignment.exchange._site.front import section
from alignment.exchange._site.passages import Listed
from alignment.exchange._site.shell import ABOUT, CONTENTS, SEARCH, Shell, licence_name
from alignment.exchange._site.work import Work
from alignment.messages import Message

_NEEDS_SCRIPTS = Message("This page needs JavaScript. The text can be read without it.")
_SEARCH_HELP = Message(
    "Finds words in a row, in all versions and notes, whatever their case, accents and old letter "
    "forms. A star stands for any letters: “wander*”."
)
_STABLE = Message(
    "To cite a passage, click or tap its sentence in the text and choose “Cite this”. That link "
    "keeps leading to the passage when the edition is corrected."
)


def text_pages(shell: Shell, work: Work, listed: Listed) -> Iterator[tuple[str, bytes]]:
    pages, say = work.reading.pages, shell.view.say
    steps = (("prev", -1, say(Message("Previous"))), ("next", 1, say(Message("Next"))))
    for n, page in enumerate(pages):
        near = [(rel, word, pages[n + by]) for rel, by, word in steps if 0 <= n + by < len(pages)]
        arrows = (
            tag("a", href=to.file, rel=rel, title=to.title, aria_label=f"{word}: {to.title}")
            for rel, word, to in near
        )
        links = [
            tag("a", tag("small", word), " ", own(to.title, to.language), href=to.file, rel=rel)
            for rel, word, to in near
        ]
        yield shell.page(
            page.file,
            page.title,
            tag("div", tag("h1", own(page.title, page.language)), arrows, class_="page-title"),
            work.reading.body(page),
            tag("nav", links, class_="pager", aria_label=say(Message("Pages"))) if near else None,
            kind="text",
            work=work,
            styles=["reading.css"],
            early_scripts=["reading.js"],
            scripts=["finding.js", "arriving.js"],
            versions=listed,
        )


def about_page(shell: Shell) -> tuple[str, bytes]:
    imprint, say = shell.imprint, shell.view.say
    credits = "\n\n".join((edited_by(imprint, shell.view), published(imprint), imprint.credits))
    is_name = "\n" not in imprint.licence and "://" not in imprint.licence
    licence = tag("p", licence_name(imprint.licence)) if is_name else prose(imprint.licence)
    cited = f"{edition_cited(imprint, shell.view)} {imprint.address}"
    typeface = tag("a", say(Message("Licence of the typeface")), href="assets/typeface/OFL.txt")
    return shell.page(
        "about.html",
        say(ABOUT),
        tag("h1", say(ABOUT)),
        prose(imprint.about),
        section(say(Message("Credits")), prose(credits)) if credits.strip() else None,
        section(say(Message("Licence")), licence) if imprint.licence else None,
        section(say(Message("How to cite")), prose(cited), tag("p", say(_STABLE))),
        tag("p", say(Message("Made with Crossline.")), " ", typeface, class_="hint made"),
        kind="plain",
    )


def search_page(shell: Shell, works: Sequence[dict[str, Any]]) -> tuple[str, bytes]:
    """Each of the `works` has its `title`, `folder` and `versions`."""
    say = shell.view.say
    words = {
        "loading": say(Message("Searching…")),
        "none": say(Message("Nothing was found.")),
        "found": say(Message("Passages found: %(count)s", count="{}")),
        "widened": say(Message("Not found as whole words, but within longer ones.")),
        "note": say(Message("Editor’s note")),
        "failed": say(NOT_LOADED),
    }
    if shell.has_folders:
        label, everything = Message("Work"), Message("All works")
        choices = [(work["folder"], work["title"]) for work in works]
    else:
        label, everything = Message("Version"), Message("All versions")
        choices = [(one["siglum"], one["name"]) for one in works[0]["versions"]]
    options = (tag("option", name, value=key) for key, name in [("", say(everything)), *choices])
    form = tag(
        "form",
        tag("input", type="search", name="q", dir="auto", aria_label=say(SEARCH)),
        tag("select", options, name="in", aria_label=say(label), hidden=len(choices) < 2),
        tag("button", say(SEARCH), class_="button first"),
        role="search",
        class_="needs-js",
        data_works=list(works),
        data_words=words,
    )
    return shell.page(
        "search.html",
        say(SEARCH),
        tag("h1", say(SEARCH)),
        tag("noscript", tag("p", say(_NEEDS_SCRIPTS))),
        form,
        tag("p", say(_SEARCH_HELP), class_="hint"),
        tag("p", role="status", id="found"),
        tag("div", class_="hits"),
        tag("button", say(Message("Show more")), id="more", class_="button", hidden=True),
        kind="plain",
        scripts=["finding.js", "search.js"],
    )


def cite_page(shell: Shell, work: Work, listed: Listed) -> tuple[str, bytes]:
    """Every cited address leads here, and from here to wherever its passage now is."""
    say = shell.view.say
    words = {
        "lost": Message("The cited words are no longer in this edition, or have changed much."),
        "near": Message("This passage has their number today:"),
        "other": Message(
            "This edition no longer has a version “%(siglum)s”. The cited words are found here:",
            siglum="{}",
        ),
        "unreadable": Message("This address is incomplete. Check that all of it was copied."),
        "failed": NOT_LOADED,
    }
    title = say(Message("Cited passage"))
    return shell.page(
        "cite.html",
        title,
        tag("h1", title),
        tag("noscript", tag("p", say(_NEEDS_SCRIPTS))),
        tag("p", role="status", id="found", data_words={k: say(v) for k, v in words.items()}),
        tag("div", class_="hits"),
        tag("p", tag("a", say(CONTENTS), href="index.html#contents")),
        kind="plain",
        work=work,
        scripts=["following.js"],
        versions=listed,
    )
