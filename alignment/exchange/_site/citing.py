"""The words of citations. `static/citing.js` puts a passage and its address to them."""

from dataclasses import replace

from alignment.exchange._imprint import Imprint
from alignment.exchange._site.elements import Html, tag
from alignment.exchange._site.work import Work
from alignment.exchange._view import View
from alignment.messages import Message

NOT_LOADED = Message("A file of this edition could not be loaded. Reload the page.")
_IN_FOLDER = Message(
    "This is a copy in a folder, so the link works only on this computer. Cite the edition’s "
    "address on the web if it has one."
)


def edited_by(imprint: Imprint, view: View) -> str:
    return imprint.editors and view.say(Message("Edited by %(names)s", names=imprint.editors))


def published(imprint: Imprint) -> str:
    return ", ".join(filter(None, (imprint.publisher, imprint.date)))


def edition_cited(imprint: Imprint, view: View) -> str:
    parts = filter(None, (imprint.title, edited_by(imprint, view), published(imprint)))
    return " ".join(one if one.endswith((".", "?", "!")) else f"{one}." for one in parts)


def citing_dialog(imprint: Imprint, view: View, work: Work | None) -> Html:
    say = view.say

    def copying(what: str, words: Message, class_: str = "button") -> Html:
        return tag("button", say(words), type="button", class_=class_, data_copy=what)

    edition = edition_cited(imprint, view)
    if work and work.title == imprint.title:
        within = edition_cited(replace(imprint, title=""), view)
    else:
        within = say(Message("In: %(edition)s", edition=edition))
    words = {
        "edition": edition,
        "work": work.title if work else "",
        "within": within,
        "address": imprint.address,
        "quoted": say(Message("“%(passage)s”", passage="{}")),
        "accessed": say(Message("accessed %(date)s", date="{}")),
        "copied": say(Message("Copied.")),
        "refused": say(Message("The browser did not copy it. Select the citation and copy that.")),
        "failed": say(NOT_LOADED),
    }
    hint = Message("To cite a passage, click or tap its sentence in the text first.")
    return tag(
        "dialog",
        tag("h2", say(Message("Cite this")), id="citing-title"),
        tag("blockquote", dir="auto", hidden=True),
        tag("p", class_="citation"),
        tag("p", say(hint), class_="hint", data_for="edition"),
        tag("p", say(_IN_FOLDER), class_="hint", data_for="folder", hidden=True),
        tag(
            "form",
            copying("citation", Message("Copy citation"), "button first"),
            copying("quotation", Message("Copy with the passage")),
            copying("link", Message("Copy link")),
            tag("button", say(Message("Close")), class_="button"),
            method="dialog",
        ),
        tag("p", role="status", class_="hint"),
        class_="citing",
        aria_labelledby="citing-title",
        data_words=words,
    )
