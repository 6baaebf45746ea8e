"""The TEI files that versions were read from. Only the export that gives them back loads them."""

from dataclasses import asdict, replace
from functools import partial

from alignment import edition
from alignment.exchange._tei_sources import caveats
from alignment.exchange._tei_sources_placing import is_tei, placed, require_tei
from alignment.messages import InputError, Message
from annotations.models import Upload, Version
from annotations.synopsis.comparison import Comparison
from annotations.works.stored_files import files_of, known_options

# A scan may be large, and need not be loaded to see that it is no TEI.
_OTHER_FORMATS = (".pdf", ".docx", ".odt", ".epub", ".rtf")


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
    not_tei, corrected = comparison.remembered_for_texts(key, partial(_sigla, comparison))
    if len(not_tei) == len(comparison.columns):
        return None
    return caveats(not_tei=not_tei, corrected=corrected)


def _sigla(comparison: Comparison) -> tuple[list[str], list[str]]:
    """Of the versions that have no TEI file, and of those whose text is not their file's."""
    not_tei, corrected = [], []
    for version, shown in zip(comparison.columns, comparison.edition.versions, strict=True):
        if (original := _original(version)) is None:
            not_tei.append(version.siglum)
        elif _differs(version, shown, original):
            corrected.append(version.siglum)
    return not_tei, corrected


def _differs(version: Version, shown: edition.Version, original: edition.Original) -> bool:
    """Only a correction, or the reader of an earlier release, can have made another text."""
    if version.read_as is not None and not version.texts.filter(number__gt=1).exists():
        return False
    try:
        return placed(shown, original).differs
    except InputError:  # The export itself will name the cause.
        return False


def _original(version: Version) -> edition.Original | None:
    names = version.uploads.values_list("name", flat=True)
    if all(name.lower().endswith(_OTHER_FORMATS) for name in names):
        return None
    original = edition.Original(tuple(files_of(version)), asdict(known_options(version)))
    return original if is_tei(original) else None
