"""A version's stored files, and how they were read."""

from pathlib import PurePath
from typing import Any

from alignment.messages import InputError
from alignment.reading import Reading, ReadingOptions
from alignment.reading._refitting import Refit, refit
from annotations.models import Text, Version
from annotations.works.storing import Files

OPTIONS = ("format", "encoding", "witness", "state", "choice", "lines")
LEAST_LIKENESS = 0.5
"""Below this, two texts are taken for different ones."""
# What an earlier reader left out at an edge is no part that anybody chose.
_SLACK = 0.02
_OF_ONE_FORMAT = ("format", "encoding", "lines")
_SAME_KIND = {".tei": ".xml", ".htm": ".html", ".xhtml": ".html", ".markdown": ".md"}


def files_of(version: Version) -> Files:
    rows = version.uploads.order_by("pk").values_list("name", "content")
    return [(name, bytes(content)) for name, content in rows]


def has_files(version: Version, files: Files) -> bool:
    """Under whatever names."""
    return [file[1] for file in files] == [file[1] for file in files_of(version)]


def known_options(version: Version) -> ReadingOptions:
    """Without the part. Nothing is known of files that 0.1.0 stored."""
    read_as = version.read_as or {}
    return ReadingOptions(**{name: read_as[name] for name in OPTIONS if name in read_as})


def refitted(version: Version, text: Text) -> Refit:
    """Today's reading of the stored files that is closest to that revision."""
    running = text.marked.running_text
    has_sentences = bool(text.sentences)
    return refit(files_of(version), running, known_options(version), has_sentences=has_sentences)


def choices_of(found: Refit) -> dict[str, Any]:
    """The fields of `UploadChoices` that give that reading."""
    options = {name: value for name, value in vars(found.options).items() if value}
    return options | _part(found.whole, *found.span)


def likely_choices(found: Refit) -> dict[str, Any]:
    """None where even the closest reading is far from the stored text."""
    return choices_of(found) if found.likeness >= LEAST_LIKENESS else {}


def choices_for(version: Version, files: Files) -> dict[str, Any]:
    """The fields of `UploadChoices` that read new files as the version was read."""
    names = version.uploads.order_by("pk").values_list("name", flat=True)
    choices = _guessed(version) if version.read_as is None and names else version.read_as or {}
    if len({_kind_of(name) for name in (*names[:1], files[0][0])}) > 1:
        return {name: value for name, value in choices.items() if name not in _OF_ONE_FORMAT}
    return dict(choices)


def _guessed(version: Version) -> dict[str, Any]:
    try:
        return likely_choices(refitted(version, version.current_text()))
    except InputError:
        return {}


def _kind_of(name: str) -> str:
    suffix = PurePath(name).suffix.lower()
    return _SAME_KIND.get(suffix, suffix)


def _part(whole: Reading, start: int, end: int) -> dict[str, Any]:
    """By its chapters where it has their edges, since those outlast a change of its words."""
    text, slack = whole.text, min(_SLACK * (end - start), 200)
    if start <= slack and len(text) - end <= slack:
        return {}
    numbered = list(enumerate(whole.chapters, 1))
    firsts = [n for n, one in numbered if abs(one.span[0] - start) <= slack]
    lasts = [n for n, one in numbered if abs(one.span[1] - end) <= slack]
    if both := [n for n in firsts if n in lasts]:
        return {"chapter": both[0]}
    if firsts and lasts:
        return {"chapter": firsts[0], "last_chapter": lasts[-1]}
    lengths = range(30, 300, 30)
    openings = (text[start : min(start + n, end)] for n in lengths)
    closings = (text[max(end - n, start) : end] for n in lengths)
    first = next((one for one in openings if text.find(one) == start), "")
    last = next((one for one in closings if text.find(one, start) + len(one) == end), "")
    words = {"first_words": first if start else "", "last_words": last if end < len(text) else ""}
    return {name: " ".join(value.split()) for name, value in words.items() if value}
