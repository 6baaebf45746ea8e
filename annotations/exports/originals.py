"""The TEI files that versions were read from. Only the export that gives them back loads them."""

from contextlib import suppress
from dataclasses import fields, replace
from functools import partial

from alignment import edition
from alignment.exchange._tei_sources import caveats, tried
from alignment.exchange._tei_sources_placing import is_tei, require_tei
from alignment.messages import InputError, Message
from alignment.reading import ReadingOptions
from annotations.models import Upload, Version
from annotations.synopsis.comparison import Comparison
from annotations.works.stored_files import files_of

# A scan may be large, and need not be loaded to see that it is no TEI.
_OTHER_FORMATS = (".pdf", ".docx", ".odt", ".epub", ".rtf")
# Placing the anchors takes seconds for a book, and the page with all formats would wait for that.
_MOST_TRIED_BYTES = 500_000
_OPTIONS = {field.name for field in fields(ReadingOptions)}


def with_originals(comparison: Comparison, shown: edition.Edition) -> edition.Edition:
    """Raises `InputError` if no version on screen came from TEI."""
    versions = tuple(
        replace(one, original=_original(version))
        for one, version in zip(shown.versions, comparison.columns, strict=True)
    )
    require_tei(versions)
    return replace(shown, versions=versions)


def files_state(comparison: Comparison) -> tuple[int, ...]:
    """Changes with the files, which a revision may replace without changing any text."""
    uploads = Upload.objects.filter(version__in=comparison.columns).order_by("pk")
    return tuple(uploads.values_list("pk", flat=True))


def caveats_of(comparison: Comparison) -> tuple[Message, ...] | None:
    """What the files leave out, or `None` if there are none to give back."""
    key = "originals", files_state(comparison), *(one.siglum for one in comparison.columns)
    has_tei, said = comparison.remembered_for_texts(key, partial(_caveats, comparison))
    return said if has_tei else None


def _caveats(comparison: Comparison) -> tuple[bool, tuple[Message, ...]]:
    """And whether any version has a TEI file."""
    not_tei, corrected, untried, inexact = [], [], [], 0
    for version, shown in zip(comparison.columns, comparison.edition.versions, strict=True):
        if (original := _original(version)) is None:
            not_tei.append(version.siglum)
        elif _is_long(original) and _is_as_read(version):
            untried.append(version.siglum)
        else:
            with suppress(InputError):  # The export itself will name the cause.
                differs, count = tried(shown, original)
                corrected += [version.siglum] * differs
                inexact += count
    said = caveats(not_tei=not_tei, corrected=corrected, inexact=inexact)
    if untried:
        message = Message(
            "If an anchor cannot stand exactly at its segment, links.xml says so. Long files are "
            "not checked for that beforehand: %(sigla)s.",
            sigla=", ".join(untried),
        )
        said += (message,)
    return len(not_tei) < len(comparison.columns), said


def _is_long(original: edition.Original) -> bool:
    return sum(len(content) for _name, content in original.files) > _MOST_TRIED_BYTES


def _is_as_read(version: Version) -> bool:
    """Only a correction, or the reader of an earlier release, can have made another text."""
    return version.read_as is not None and not version.texts.filter(number__gt=1).exists()


def _original(version: Version) -> edition.Original | None:
    names = version.uploads.values_list("name", flat=True)
    if all(name.lower().endswith(_OTHER_FORMATS) for name in names):
        return None
    options = {name: value for name, value in (version.read_as or {}).items() if name in _OPTIONS}
    original = edition.Original(tuple(files_of(version)), options)
    return original if is_tei(original) else None
