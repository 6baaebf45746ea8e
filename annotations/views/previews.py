"""What the import preview shows of a reading, and the choices that it offers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from django.utils.text import Truncator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from alignment._files.decoding import ENCODINGS
from alignment._words import word_count
from alignment.reading import Offer, Reading, with_notes
from annotations.forms.sources import SourceForm
from annotations.forms.versions import language_choices
from annotations.imports.file_readings import has_verse
from annotations.terms import direction, language_name
from annotations.texts.reading_page import excerpts_of
from annotations.works.storing import language_of

_FORMATS = {
    "text": _("Plain text"),
    "markdown": "Markdown",
    "html": "HTML",
    "tei": "TEI",
    "docx": "Word",
    "odt": "OpenDocument",
    "page": "PAGE XML",
    "rs3": "rs3",
}
_ENCODINGS = {
    "cp1252": _("Windows, Western"),
    "mac-roman": _("Mac, Western"),
    "cp850": _("DOS, Western"),
    "iso8859-15": _("ISO, Western"),
    "cp1250": _("Windows, Central European"),
    "iso8859-2": _("ISO, Central European"),
    "cp1251": _("Windows, Cyrillic"),
    "koi8-r": _("KOI8-R, Cyrillic"),
    "cp1253": _("Windows, Greek"),
    "cp1254": _("Windows, Turkish"),
    "cp1255": _("Windows, Hebrew"),
    "cp1256": _("Windows, Arabic"),
    "cp1257": _("Windows, Baltic"),
    "gb18030": _("GBK, simplified Chinese"),
    "big5": _("Big5, traditional Chinese"),
    "cp932": _("Shift-JIS, Japanese"),
    "cp949": _("Windows, Korean"),
}
_STATES = {"final": _("Final, with the changes"), "first": _("First, before the changes")}
_CHOICES = {
    "corrected": _("Errors corrected"),
    "original": _("As in the source"),
    "edited": _("Corrected, regularised and expanded"),
}
_LINES = {
    "wrapped": _("Joined into paragraphs"),
    "verse": _("Kept, as in verse"),
    "paragraphs": _("One paragraph a line"),
    "sentences": _("One sentence a line"),
    "segments": _("One segment a line, never split"),
}
_VERSE = {"sentences": _("Each line of verse"), "verse": _("Sentences, across the lines")}
_OFFERS: dict[str, tuple[Any, Mapping[str, Any]]] = {
    "format": (_("Format"), _FORMATS),
    "encoding": (_("Encoding"), _ENCODINGS),
    "witness": (_("Witness"), {}),
    "state": (_("State"), _STATES),
    "choice": (_("Errors and abbreviations"), _CHOICES),
    "lines": (_("Lines"), _LINES),
}


@dataclass(frozen=True)
class Menu:
    """A choice. Its first entry has no value, and leaves it to the reader."""

    name: str
    label: str
    entries: list[tuple[str, str]]
    chosen: str


def preview_of(form: SourceForm) -> dict[str, Any]:
    """The context of `works/_preview.html`, for a valid form that was given a text."""
    upload = form.reading
    assert upload
    reading, whole, given = upload.shown.reading, upload.whole, form.cleaned_data
    detected = language_of(replace(upload.shown, language=""))
    language = given["language"] or detected
    return {
        "form": form,
        "reading": reading,
        "facts": [
            _label("format", reading.format),
            *(
                [_label("encoding", reading.encoding)]
                if reading.encoding and not given["text"]
                else []
            ),
            language_name(language),
        ],
        "words": word_count(reading.text),
        "language": language,
        "direction": direction(language),
        "excerpts": excerpts_of(reading),
        "menus": [
            *offer_menus(form),
            _menu(
                form,
                "language",
                gettext("Language"),
                _automatic(language_name(detected)),
                language_choices("und"),
            ),
        ],
        "bounds": bound_menus(form, whole),
        "is_part": with_notes(reading).text != with_notes(whole).text,
        "variants": upload.offered,
        "has_documents": upload.has_documents,
        "are_apart": bool(upload.apart),
        "as_texts": form.as_texts,
        "too_many": upload.too_many,
        "usual": upload.usual,
        "ticked": given["variants"] or (),
    }


def offer_menus(form: SourceForm) -> list[Menu]:
    assert form.reading
    whole, is_pasted = form.reading.whole, form.cleaned_data["text"]
    offers = [one for one in whole.offers if one.option != "encoding" or not is_pasted]
    return [_offer_menu(form, offer, whole) for offer in offers]


def encoding_menu(form: SourceForm) -> Menu:
    """For a file that was refused as no text, and so has no preview."""
    entries = [(value, _label("encoding", value)) for value in ENCODINGS]
    return _menu(form, "encoding", gettext("Encoding"), gettext("Automatic"), entries)


def format_menu(form: SourceForm) -> Menu:
    """For a file that was refused as LaTeX."""
    entries = [("text", _label("format", "text"))]
    return _menu(form, "format", gettext("Format"), gettext("Automatic"), entries)


def _offer_menu(form: SourceForm, offer: Offer, whole: Reading) -> Menu:
    title, labels = _OFFERS[offer.option][0], {}
    if offer.option == "lines" and offer.taken in _VERSE and has_verse(whole):
        title, labels = gettext("Segments in verse"), _VERSE

    def label(value: str) -> str:
        return str(labels.get(value) or _label(offer.option, value))

    if form.cleaned_data[offer.option]:
        blank = gettext("Automatic")
    elif offer.taken is None:
        blank = gettext("The editor’s text (lemmas)")
    else:
        blank = _automatic(label(offer.taken))
    return _menu(form, offer.option, title, blank, [(one, label(one)) for one in offer.values])


def bound_menus(form: SourceForm, whole: Reading) -> list[Menu]:
    menus = []
    if len(whole.chapters) > 1 or (
        whole.chapters and whole.chapters[0].span != (0, len(whole.text))
    ):
        chapters = [
            (str(number), "\u2003" * (chapter.level - 1) + Truncator(chapter.title).chars(70))
            for number, chapter in enumerate(whole.chapters, 1)
        ]
        menus += [
            _menu(form, "chapter", gettext("Chapter"), gettext("All"), chapters),
            _menu(form, "last_chapter", gettext("Up to chapter"), "–", chapters),
        ]
    if len(whole.pages) > 1:
        pages = [(label, label) for label in dict.fromkeys(page.text for page in whole.pages)]
        menus += [
            _menu(form, "first_page", gettext("From page"), gettext("The first"), pages),
            _menu(form, "last_page", gettext("Up to page"), gettext("The last"), pages),
        ]
    return menus


def _menu(
    form: SourceForm, name: str, label: str, blank: str, entries: Iterable[tuple[str, str]]
) -> Menu:
    chosen = str(form.cleaned_data[name] or "")
    return Menu(form.add_prefix(name), label, [("", blank), *entries], chosen)


def _label(option: str, value: str) -> str:
    return str(_OFFERS[option][1].get(value, value if option == "witness" else value.upper()))


def _automatic(found: str) -> str:
    return gettext("%(found)s (automatic)") % {"found": found}
