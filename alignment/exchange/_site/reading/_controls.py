"""The bar above the text with the reader's switches, and the panel for a chosen sentence."""

from collections.abc import Set

from alignment.edition import Edition
from alignment.exchange import _captions as captions
from alignment.exchange._site.elements import Html, joined, siglum, tag
from alignment.exchange._site.reading._apparatus import VARIANTS
from alignment.exchange._view import View
from alignment.messages import Message

_MARKS = {
    "marks": Message("Mark differences"),
    "s": Message("Ignore spelling"),
    "c": Message("Ignore case"),
    "p": Message("Ignore punctuation"),
}
_BESIDE_THE_TEXT = {
    "apparatus": Message("Apparatus"),
    "unfolded": Message("Unfold all variants"),
    "notes": Message("Notes on the text"),
    "numbers": Message("Page and line numbers"),
}
_LEGEND = {
    "differs": ("w", Message("another version differs")),
    "lacks": ("x", Message("another version lacks this")),
    "slight": ("scpe", Message("spelling, case, punctuation, emphasis")),
}
_SIZES = {-1: Message("Smaller"), 1: Message("Larger")}
_TIP = Message("Choose a sentence to see it in the other versions.")


def bar(edition: Edition, view: View, present: Set[str]) -> Html:
    """A switch or a mark is named if its name, or its kind of variant's letter, is `present`."""
    controls = tag("div", _versions(edition, view), _menu(view, present), class_="controls")
    heads = [
        tag("p", siglum(one), " ", tag("bdi", captions.version_details(one)), data_v=at)
        for at, one in enumerate(edition.versions)
    ]
    if "apparatus" in present:
        heads.append(tag("span", view.say(VARIANTS), class_="margin-head", aria_hidden="true"))
    row = tag("div", heads, class_="cells heads") if len(edition.versions) > 1 else None
    tip = tag("p", view.say(_TIP), class_="tip", hidden=True)
    return joined(tag("div", controls, row, class_="bar"), tip)


def panel(view: View) -> Html:
    """The script fills it."""
    cite = tag("button", view.say(Message("Cite this")), type="button", data_cite=True)
    close = tag("button", "×", class_="close", type="button", aria_label=view.say(Message("Close")))
    return tag(
        "section",
        tag("div", tag("p", class_="place"), cite, close, class_="chosen-head"),
        tag("div", class_="others", tabindex=0),
        class_="chosen",
        hidden=True,
        aria_label=view.say(Message("The chosen passage")),
        aria_live="polite",
        data_absent=view.say(Message("No counterpart")),
        data_same=view.say(Message("The same words")),
    )


def _versions(edition: Edition, view: View) -> Html:
    buttons = (
        tag("button", siglum(one), type="button", value=at, title=details or None)
        for at, one in enumerate(edition.versions)
        for details in [captions.version_details(one)]
    )
    name, is_alone = view.say(Message("Versions")), len(edition.versions) == 1
    return tag("div", buttons, class_="versions", role="group", aria_label=name, hidden=is_alone)


def _menu(view: View, present: Set[str]) -> Html:
    def switches(names: dict[str, Message]) -> Html | None:
        boxes = [
            tag("label", tag("input", type="checkbox", name=name), " ", view.say(label))
            for name, label in names.items()
            if name in present
        ]
        return tag("div", boxes) if boxes else None

    legend = [
        (tag("span", view.say(meaning), class_=name), " ")
        for name, (letters, meaning) in _LEGEND.items()
        if not present.isdisjoint(letters)
    ]
    sizes = (
        tag("button", "A", type="button", data_size=step, aria_label=view.say(label))
        for step, label in _SIZES.items()
    )
    content = tag(
        "div",
        switches(_MARKS),
        tag("p", legend, class_="legend") if legend else None,
        switches(_BESIDE_THE_TEXT),
        tag("div", tag("span", view.say(Message("Size of type"))), sizes, class_="size"),
    )
    return tag("details", tag("summary", view.say(Message("Display"))), content, class_="menu")
