"""The bar above the text with the reader's switches, and the panel for a chosen sentence."""

from collections.abc import Container

from alignment.edition import Edition
from alignment.exchange import _captions as captions
from alignment.exchange._site.reading._html import siglum, tag, text
from alignment.exchange._view import View
from alignment.messages import Message

_SLIGHT = {
    "s": Message("Ignore spelling"),
    "c": Message("Ignore case"),
    "p": Message("Ignore punctuation"),
}


def bar(edition: Edition, view: View, present: Container[str]) -> str:
    """A switch is offered if its name, or the letter of its kind of variant, is `present`."""

    def say(message: Message) -> str:
        return text(view.say(message))

    def switches(names: dict[str, Message]) -> str:
        boxes = (
            tag("label", f"{tag('input', type='checkbox', name=name)} {say(label)}")
            for name, label in names.items()
            if name in present
        )
        return tag("div", content) if (content := "".join(boxes)) else ""

    size = "".join(
        tag("button", sign, type="button", data_size=step, aria_label=view.say(label))
        for sign, step, label in (("A", -1, Message("Smaller")), ("A", 1, Message("Larger")))
    )
    menu = [
        switches({"marks": Message("Mark differences")} | _SLIGHT),
        tag("p", _legend(view), "legend") if "marks" in present else "",
        switches(
            {
                "apparatus": Message("Apparatus"),
                "unfolded": Message("Unfold all variants"),
                "notes": Message("Notes on the text"),
                "numbers": Message("Page and line numbers"),
            }
        ),
        tag("div", tag("span", say(Message("Size of type"))) + size, "size"),
    ]
    summary = tag("summary", say(Message("Display")))
    controls = _versions(edition, view) + tag(
        "details", summary + tag("div", "".join(menu)), "menu"
    )
    heads = "".join(
        tag("p", f"{siglum(one)} {tag('bdi', text(captions.version_details(one)))}", data_v=at)
        for at, one in enumerate(edition.versions)
    )
    if "apparatus" in present:
        heads += tag("span", say(Message("Variants")), "margin-head", aria_hidden="true")
    heads = tag("div", heads, "cells heads") if len(edition.versions) > 1 else ""
    tip = say(Message("Choose a sentence to see it in the other versions."))
    whole = tag("div", tag("div", controls, "controls") + heads, "bar")
    return whole + tag("p", tip, "tip", hidden=True)


def panel(view: View) -> str:
    """The script fills it."""
    cite = tag("button", text(view.say(Message("Cite this"))), type="button", data_cite=True)
    close = tag("button", "×", "close", type="button", aria_label=view.say(Message("Close")))
    head = tag("div", tag("p", "", "place") + cite + close, "chosen-head")
    return tag(
        "section",
        head + tag("div", "", "others", tabindex=0),
        "chosen",
        hidden=True,
        aria_label=view.say(Message("The chosen passage")),
        aria_live="polite",
        data_absent=view.say(Message("No counterpart")),
        data_same=view.say(Message("The same words")),
    )


def _versions(edition: Edition, view: View) -> str:
    buttons = "".join(
        tag(
            "button",
            siglum(version),
            type="button",
            value=at,
            title=captions.version_details(version),
        )
        for at, version in enumerate(edition.versions)
    )
    name, is_alone = view.say(Message("Versions")), len(edition.versions) == 1
    return tag("div", buttons, "versions", role="group", aria_label=name, hidden=is_alone)


def _legend(view: View) -> str:
    kinds = {
        "differs": Message("another version differs"),
        "lacks": Message("another version lacks this"),
        "slight": Message("spelling, case, punctuation, emphasis"),
    }
    return " ".join(tag("span", text(view.say(one)), name) for name, one in kinds.items())
