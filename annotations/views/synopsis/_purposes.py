"""The export formats by purpose: the few that most people want, and the others."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from alignment.exchange import FORMATS, Format


@dataclass(frozen=True)
class Purpose:
    """`formats` are those of its `names` that suit the versions, with what each leaves out."""

    key: str
    name: str
    names: Sequence[str]
    about: str = ""
    formats: list[tuple[str, Format, list[str]]] = field(default_factory=list)


def purposes(losses: Mapping[str, list[str]]) -> dict[str, list[Purpose]]:
    """The `usual` ones, and the `others`, which take in every format that is named nowhere."""
    usual = [
        Purpose("read", _("Read or send"), ("html", "docx"), _("The versions side by side.")),
        Purpose("print", _("Print"), ("docx-apparatus", "latex"), _("One text with its variants.")),
        Purpose(
            "web",
            _("Publish on the web"),
            ("site",),
            _("A site for readers, with search and addresses to cite."),
        ),
        Purpose(
            "tei",
            _("Keep, or go on in TEI"),
            ("tei", "tei-sources"),
            _("Crossline can import these again."),
        ),
        Purpose("table", _("A spreadsheet"), ("xlsx",), _("To sort, filter and count.")),
    ]
    others = [
        Purpose("apparatus", _("With a critical apparatus"), ("latex-parallel", "tei-parallel")),
        Purpose("tables", _("Tables"), ("csv", "csv-semicolon", "tsv")),
        Purpose("pictures", _("Pictures"), ("svg", "png")),
    ]
    named = {name for one in usual + others for name in one.names}
    rest = [name for name in FORMATS if name not in named]
    others.append(Purpose("tools", _("For other programs"), rest))

    def filled(one: Purpose) -> Purpose:
        suited = [(name, FORMATS[name], losses[name]) for name in one.names if name in losses]
        return replace(one, formats=suited)

    return {"usual": list(map(filled, usual)), "others": list(map(filled, others))}
