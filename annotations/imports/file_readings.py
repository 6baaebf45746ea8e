"""Files as they are read for new versions: a part of them, or several versions from one."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from pathlib import PurePath

from django.utils.translation import gettext as _

from alignment._files.limits import MOST_VERSIONS
from alignment.messages import InputError
from alignment.reading import Reading, ReadingOptions, read_files
from alignment.reading._files import tei_leaves
from alignment.reading._parts import chosen_part
from alignment.reading._source import Source
from alignment.reading._styled_flow import has_verse as has_verse
from annotations.refusals import Refused
from annotations.works.storing import Files

# A PDF takes seconds to read, and is asked for again by each choice of a part and by "Compare".
_recent: deque[tuple[tuple[bytes, ReadingOptions], Reading]] = deque(maxlen=4)
_LONGEST_SIGLUM = 10
# "werther1774" has two words, and a siglum such as "Mu11475" only one.
_BETWEEN_WORDS = re.compile(r"[\s_,()\[\]-]+|(?<=[^\W\d_]{4})\.?(?=\d)")
_HEADER, _TEXT = (re.compile(rf"<(?:[\w.-]+:)?{name}[\s>/]") for name in ("teiHeader", "text"))


@dataclass(frozen=True, kw_only=True)
class Part:
    """`bounds` name chapters and pages. The words narrow what those leave."""

    bounds: ReadingOptions = field(default_factory=ReadingOptions)
    first_words: str = ""
    last_words: str = ""

    def of(self, whole: Reading) -> Reading:
        reading = chosen_part(whole, self.bounds)
        start = _find(self.first_words, reading.text, 0).start() if self.first_words else 0
        end = _find(self.last_words, reading.text, start).end() if self.last_words else None
        return chosen_part(reading, ReadingOptions(start=start, end=end))

    def fits_both(self, one: Reading, other: Reading) -> bool:
        """Whether its numbers mean the same in two versions from one file."""
        bounds = self.bounds
        by_chapter, by_page = (
            bounds.chapter or bounds.last_chapter,
            bounds.first_page or bounds.last_page,
        )
        chapters = [[chapter.level for chapter in reading.chapters] for reading in (one, other)]
        pages = [[page.text for page in reading.pages] for reading in (one, other)]
        return not (by_chapter and chapters[0] != chapters[1]) and not (
            by_page and pages[0] != pages[1]
        )


@dataclass(frozen=True)
class Variant:
    """A witness or a state that a file holds, or one `document` among several files.

    Forms name it by its `key`.
    """

    key: str
    label: str
    witness: str | None = None
    state: str | None = None
    document: int | None = None
    is_usual: bool = True

    def files(self, shown: Files) -> Files:
        return shown if self.document is None else [shown[self.document]]

    def options(self, shown: ReadingOptions) -> ReadingOptions:
        if self.document is not None:
            return shown
        return (
            replace(shown, state=self.state) if self.state else replace(shown, witness=self.witness)
        )


def whole_reading(files: Files, options: ReadingOptions) -> Reading:
    digest = blake2b()
    for name, content in files:
        digest.update(repr((name, len(content))).encode())
        digest.update(content)
    key = digest.digest(), options
    reading = dict(_recent.copy()).get(key)
    if reading is None:
        reading = read_files(files, options)
        _recent.append((key, reading))
    return reading


def offers_lines(reading: Reading) -> bool:
    """Whether it has lines of verse that are not its segments, but could be."""
    taken = [one.taken for one in reading.offers if one.option == "lines"]
    return has_verse(reading) and any(one not in ("sentences", "segments") for one in taken)


def variants_of(reading: Reading) -> list[Variant]:
    """Witnesses are the usual choice where there are any, and else the two states."""
    offered = {offer.option: offer.values for offer in reading.offers}
    names = dict(zip(reading.witnesses, reading.witness_names, strict=False))
    sigla = offered.get("witness", ())
    variants = [
        Variant(f"witness:{siglum}", names.get(siglum, ""), witness=siglum) for siglum in sigla
    ]
    if "state" in offered:
        states = {"first": _("first state"), "final": _("final state")}
        variants += [
            Variant(f"state:{state}", label, state=state, is_usual=len(sigla) < 2)
            for state, label in states.items()
        ]
    if len(sigla) == 1:
        del variants[0]
    return variants


def documents_among(files: Files, options: ReadingOptions) -> list[Variant]:
    """A few TEI files that each have a header and a text are more likely versions than pages."""
    if not 2 <= len(files) <= MOST_VERSIONS:
        return []
    try:
        texts = [Source(content, name, options).text for name, content in files]
    except InputError:  # A picture among the pages.
        return []
    return as_documents(files) if all(map(_is_complete, texts)) else []


def has_whole_texts(files: Files, options: ReadingOptions) -> bool:
    """Whether TEI files, however many, are texts of their own and not the pages of one."""
    leaves = tei_leaves(files, options) if len(files) > 1 else []
    return sum(_is_complete(leaf.text) for leaf in leaves) > 1 or _are_mixed(leaves, files, options)


def has_mixed_documents(files: Files, options: ReadingOptions) -> bool:
    """Whether complete TEI documents stand beside other texts, which would be left out."""
    leaves = tei_leaves(files, options) if 2 <= len(files) <= MOST_VERSIONS else []
    return _are_mixed(leaves, files, options)


def _are_mixed(leaves: Sequence[Source], files: Files, options: ReadingOptions) -> bool:
    others = dict(files).keys() - {leaf.name for leaf in leaves}
    if not (leaves and others and all(_is_complete(leaf.text) for leaf in leaves)):
        return False
    try:
        formats = {whole_reading([one], options).format for one in files if one[0] in others}
    except InputError:  # A picture.
        return False
    return formats.isdisjoint(("tei", "xml"))  # Other XML is metadata, or a schema.


def _is_complete(tei: str) -> bool:
    return bool(_HEADER.search(tei) and _TEXT.search(tei))


def as_documents(files: Files) -> list[Variant]:
    return [Variant(f"file:{name}", name, document=at) for at, (name, _bytes) in enumerate(files)]


def sigla_from(names: Sequence[str]) -> list[str]:
    """What tells the files' names apart, if that is short for all of them, and else nothing."""
    words = [[*filter(None, _BETWEEN_WORDS.split(PurePath(name).stem))] for name in names]
    for end in (0, -1):
        while min(map(len, words)) > 1 and len({own[end].casefold() for own in words}) == 1:
            words = [own[:-1] if end else own[1:] for own in words]
    sigla = ["-".join(own) for own in words]
    fit = len(set(sigla)) == len(sigla) and all(0 < len(one) <= _LONGEST_SIGLUM for one in sigla)
    return sigla if fit else [""] * len(sigla)


def _find(words: str, text: str, since: int) -> re.Match[str]:
    found = re.compile(r"\s+".join(map(re.escape, words.split()))).search(text, since)
    if found is None:
        raise Refused(
            _("The words “%(words)s” are not in that part of the text. Copy them from the preview.")
            % {"words": words}
        )
    return found
