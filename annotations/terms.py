"""The engine's and the database's terms as users read them."""

from typing import Any

from django.conf.locale import LANG_INFO
from django.utils.formats import get_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from alignment.comparing import CHANGES
from alignment.messages import Message
from annotations.models import Run

METHODS = {
    "crossline": _("Crossline’s own (recommended)"),
    "paragraph-first": _("Paragraphs first"),
    "context-window": _("Context window (Frenzel and Stede)"),
    "paraphrase-mining": _("Paraphrase mining (Frenzel and Stede)"),
}
DISTANCES = {
    "cosine": _("Cosine"),
    "dot": _("Dot product"),
    "euclidean": _("Euclidean"),
    "manhattan": _("Manhattan"),
}
STAGES = {
    "downloading": _("Downloading the language model"),
    "comparing": _("Comparing the wording"),
    "embedding": _("Reading for meaning"),
    "linking": _("Choosing links"),
}
STATES = {
    "open": _("not reviewed"),
    "proposed": _("proposed"),
    "confirmed": _("confirmed"),
    "threshold": _("accepted by score"),
    "flagged": _("check again"),
    "rejected": _("rejected"),
    "no-counterpart": _("no counterpart"),
    "lacuna": _("lacuna"),
}
# Those that Django cannot name in every language of the interface.
_LANGUAGES = {
    "la": _("Latin"),
    "no": _("Norwegian"),
    "zh": _("Chinese"),
    "und": _("Other or unknown"),
}
_RIGHT_TO_LEFT = ("ar", "fa", "he", "ur", "yi")


def language_name(code: str) -> str:
    if code in _LANGUAGES:
        return str(_LANGUAGES[code])
    return gettext(LANG_INFO[code].get("name", code)) if code in LANG_INFO else code


def direction(language: str) -> str:
    return "rtl" if language.partition("-")[0] in _RIGHT_TO_LEFT else "ltr"


def with_local_numbers(figure: dict[str, Any]) -> dict[str, Any]:
    """plotly writes numbers the English way unless its layout says otherwise."""
    separators = get_format("DECIMAL_SEPARATOR") + get_format("THOUSAND_SEPARATOR")
    return figure | {"layout": figure["layout"] | {"separators": separators}}


def remark_line(remark: Any) -> str:
    """Its kind of change, its labels and its note."""
    kind = remark.change and CHANGES[remark.change].translated(gettext)
    return " · ".join(filter(None, (kind, *(remark.labels or ()), remark.note)))


def notices_of(run: Run) -> list[str]:
    return [Message.from_json(notice).translated(gettext) for notice in run.notices]
