"""What stands around every page: head, masthead, foot, and the dialog for citing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from alignment._files.storable import storable
from alignment.exchange._imprint import Imprint
from alignment.exchange._site.assets import asset_address
from alignment.exchange._site.citing import citing_dialog
from alignment.exchange._site.elements import Content, Html, joined, own, tag
from alignment.exchange._site.work import Work
from alignment.exchange._view import View
from alignment.exchange._xml import language_tag
from alignment.messages import Message

CONTENTS, WORKS = Message("Contents"), Message("Works")
SEARCH, ABOUT = Message("Search"), Message("About this edition")
CITE = Message("Cite this")
_SKIP, _EDITION = Message("Skip to the text"), Message("This edition")
_STYLES = ("typeface/typeface.css", "site.css")
_SCRIPTS = ("passages.js", "addresses.js", "citing.js")
_LONGEST_LICENCE = 60
"""A longer one is left to the page about the edition."""


@dataclass(frozen=True)
class Shell:
    """The `imprint` has a title, and `view` gives the site's language."""

    imprint: Imprint
    view: View
    has_folders: bool

    def page(
        self,
        name: str,
        title: str,
        *main: Content,
        kind: str,
        work: Work | None = None,
        styles: Sequence[str] = ("front.css",),
        scripts: Sequence[str] = (),
        early_scripts: Sequence[str] = (),
        versions: object = None,
    ) -> tuple[str, bytes]:
        """The path and the content. `name` is within the work's folder, if a work is given.

        `versions` tells the scripts where the passages of that work are.
        """
        folder = work.folder if work else ""
        root = "../" if folder else ""
        titles = dict.fromkeys(
            filter(None, (title, work.title if work else "", self.imprint.title))
        )
        head = tag(
            "head",
            tag("meta", charset="utf-8"),
            tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
            tag("meta", name="generator", content="Crossline"),
            self._described() if name == "index.html" else None,
            tag("title", " · ".join(titles)),
            tag("link", rel="icon", href=root + asset_address("mark.svg")),
            (tag("link", rel="stylesheet", href=root + asset_address(s)) for s in _STYLES),
            (tag("link", rel="stylesheet", href=root + asset_address(s)) for s in styles),
            (tag("script", src=root + asset_address(s)) for s in ("site.js", *early_scripts)),
            (tag("script", src=root + asset_address(s), defer=True) for s in (*_SCRIPTS, *scripts)),
        )
        body = tag(
            "body",
            self._masthead(folder + name, root, work),
            Html("\n"),
            tag("main", main, id="main"),
            Html("\n"),
            self._foot(root),
            citing_dialog(self.imprint, self.view, work),
            class_=f"{kind}-page",
            data_folder=folder,
            data_versions=versions,
        )
        page = tag("html", head, Html("\n"), body, lang=language_tag(self.view.language) or "en")
        return folder + name, storable(f"<!DOCTYPE html>\n{page}\n").encode()

    def _described(self) -> Html:
        summary = " ".join(self.imprint.about.split())[:300]
        said = {"description": summary, "author": self.imprint.editors}
        return joined(tag("meta", name=name, content=text) for name, text in said.items() if text)

    def _masthead(self, path: str, root: str, work: Work | None) -> Html:
        say = self.view.say

        def link(words: Content, to: str, **more: str) -> Html:
            return tag("a", words, href=root + to, aria_current=to == path and "page", **more)

        folder = work.folder if work else ""
        names = [link(own(self.imprint.title), "index.html")]
        names += [link(own(work.title), f"{folder}index.html")] if work and folder else []
        is_list = self.has_folders and not work
        return tag(
            "header",
            tag("a", say(_SKIP), href="#main", class_="skip"),
            tag("p", names, class_="names"),
            tag(
                "nav",
                link(say(WORKS if is_list else CONTENTS), f"{folder}index.html#contents"),
                link(say(SEARCH), "search.html", class_="needs-js"),
                link(say(Message("About")), "about.html"),
                tag("button", say(CITE), type="button", class_="needs-js", data_cite=""),
                aria_label=say(_EDITION),
            ),
            class_="masthead",
        )

    def _foot(self, root: str) -> Html:
        imprint = self.imprint
        is_short = len(imprint.licence) <= _LONGEST_LICENCE
        said = (imprint.title, imprint.editors, imprint.publisher, imprint.date)
        return tag(
            "footer",
            (tag("span", own(one)) for one in said if one),
            tag("span", licence_name(imprint.licence)) if imprint.licence and is_short else None,
            tag("a", self.view.say(ABOUT), href=f"{root}about.html"),
            class_="colophon",
        )


def licence_name(name: str) -> Html:
    """That of a Creative Commons licence leads to its terms."""
    found = re.fullmatch(
        r"cc[ -](by(?:-nc)?(?:-sa|-nd)?)[ -]([234]\.0)|cc0(?: 1\.0)?", name.lower()
    )
    if not found:
        return own(name)
    path = f"licenses/{found[1]}/{found[2]}" if found[1] else "publicdomain/zero/1.0"
    return tag("a", name, href=f"https://creativecommons.org/{path}/", rel="license")
