"""A release from its file, checked against its checksums."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

from alignment._files.zip import Archive
from alignment._importing.checking import WRONG_SHAPE
from alignment._importing.marked import checked_marked, marked_from
from alignment.messages import InputError
from alignment.release._contents import (
    Contents,
    Decisions,
    RawLayer,
    ReleasedPair,
    ReleasedVersion,
    Ruling,
    checksum,
)
from alignment.release._decided_words import DecidedWords
from alignment.release._word_files import DECISIONS, words_from
from alignment.release._writing import CIRCUMSTANCES, FORMAT, FORMAT_VERSION, SAID, text_file
from alignment.spans import Span

if TYPE_CHECKING:
    from alignment.evaluation import Gold

_DESCRIPTION = ("work_title", "siglum", "title", "date", "language", "source_note")


def is_release(content: bytes) -> bool:
    try:
        return bool(json.loads(Archive(content).read("manifest.json"))["format"] == FORMAT)
    except WRONG_SHAPE:
        return False


def read_release(content: bytes, name: str = "", *, texts: Iterable[str] = ()) -> Contents:
    """A release that withholds its texts takes them from `texts`, by their checksums."""
    try:
        if not is_release(content):
            raise InputError("The file is not a gold release of Crossline.")
        return _contents(_verified(Archive(content)), {checksum(t.encode()): t for t in texts})
    except InputError as error:
        error.file = error.file or name
        raise
    except WRONG_SHAPE as error:
        raise InputError(
            "Parts of the release are missing or have another form. Download it again.", file=name
        ) from error


def withheld_checksums(content: bytes) -> set[str]:
    """Of the texts that a release leaves out. Call this once `read_release` has accepted it."""
    archive = Archive(content)
    if json.loads(archive.read("manifest.json"))["with_texts"]:
        return set()
    return {str(said["sha256"]) for said in _records(archive.read("versions.jsonl").decode())}


def read_gold(path: str | Path) -> "list[Gold]":
    """The gold of a release, or of a JSONL file. In a release, a lacuna counts as not decided."""
    from alignment import evaluation

    if Path(path).suffix.lower() != ".zip" or not Path(path).is_file():
        return evaluation.read_gold(path)
    contents = read_release(Path(path).read_bytes(), str(path))
    if not contents.with_texts:
        raise InputError("This release has no texts, so nothing can be aligned.", file=str(path))
    return [
        evaluation.Gold(
            id=pair.id,
            a=contents.side(pair, "a"),
            b=contents.side(pair, "b"),
            annotation=pair.gold.annotation(len(pair.a_spans), len(pair.b_spans)),
        )
        for pair in contents.pairs
    ]


def _verified(archive: Archive) -> dict[str, str]:
    if json.loads(archive.read("manifest.json"))["format_version"] > FORMAT_VERSION:
        raise InputError("The file comes from a newer Crossline. Update Crossline to read it.")
    files = {}
    for line in archive.read("SHA256SUMS").decode().splitlines():
        expected, name = line.split("  ", 1)
        content = archive.read(name) if name in archive else None
        if content is None or checksum(content) != expected:
            raise InputError(
                "“%(name)s” in the release is missing or was changed. Use the release as it was "
                "published.",
                name=name,
            )
        files[name] = content.decode()
    return files


def _contents(files: Mapping[str, str], texts: Mapping[str, str]) -> Contents:
    manifest = json.loads(files["manifest.json"])
    versions = tuple(
        _version(said, files[text_file(number)] if manifest["with_texts"] else "", texts)
        for number, said in enumerate(_records(files["versions.jsonl"]))
    )
    layers, rulings = defaultdict(list), defaultdict(list)
    words: dict[tuple[str, str | None], DecidedWords] = defaultdict(DecidedWords)
    for said in _records(files.get(DECISIONS, "")):
        words[said["id"], said["annotator"]] = words_from(said)
    for name in (name for name in files if name.startswith("layers/")):
        for said in _records(files[name]):
            known = {key: bool(said[key]) for key in CIRCUMSTANCES}
            annotator = Path(name).stem
            own = words[said["id"], annotator]
            layer = RawLayer(annotator=annotator, decisions=_decisions(said), words=own, **known)
            layers[said["id"]].append(layer)
    for said in _records(files["rulings.jsonl"]):
        a, b = (tuple(map(int, said[side])) for side in "ab")
        ruling = Ruling(a=a, b=b, choice=str(said["choice"]), reason=str(said["reason"]))
        rulings[said["id"]].append(ruling)
    pairs = tuple(
        ReleasedPair(
            id=said["id"],
            level=said["level"],
            a=said["a_number"],
            b=said["b_number"],
            a_spans=_spans(said["a_spans"]),
            b_spans=_spans(said["b_spans"]),
            gold=_decisions(said),
            layers=tuple(layers[said["id"]]),
            rulings=tuple(rulings[said["id"]]),
            gold_words=words[said["id"], None],
        )
        for said in _records(files["gold.jsonl"])
    )
    for pair in pairs:
        _check(pair, versions)
    return Contents(
        **{key: manifest[key] for key in SAID},
        guidelines=files["guidelines.md"],
        figures=json.loads(files["agreement.json"]),
        study_key=str(manifest.get("study_key", ""))[:64],
        version_keys=tuple(str(key)[:64] for key in manifest.get("version_keys", ())),
        versions=versions,
        pairs=pairs,
    )


def _records(lines: str) -> list[Any]:
    return [json.loads(line) for line in lines.split("\n") if line]


def _version(said: Any, text: str, texts: Mapping[str, str]) -> ReleasedVersion:
    marked = marked_from(said, text or texts.get(said["sha256"], ""))
    if marked.text:
        marked = checked_marked(marked, str(said["siglum"]), [])
    fields = marked.marked_fields()
    fields.update((key, str(said[key])) for key in _DESCRIPTION)
    return ReleasedVersion(**fields, work=int(said["work"]), sentences=_spans(said["sentences"]))


def _spans(said: Any) -> tuple[Span, ...]:
    return tuple((int(start), int(end)) for start, end in said)


def _decisions(said: Any) -> Decisions:
    marks = (
        frozenset((side, int(number)) for side in "ab" for number in said[f"{side}_{key}"])
        for key in ("no_counterpart", "lacunae")
    )
    return Decisions(frozenset(_spans(said["links"])), *marks)


def _check(pair: ReleasedPair, versions: tuple[ReleasedVersion, ...]) -> None:
    """Checksums catch damage. This catches a release that another program wrote wrongly."""
    a, b = versions[pair.a], versions[pair.b]
    sides = {"a": pair.a_spans, "b": pair.b_spans}
    sound = a.work == b.work and pair.a != pair.b and pair.level in ("sentence", "edu")
    for version, spans in (
        (a, pair.a_spans),
        (b, pair.b_spans),
        (a, a.sentences),
        (b, b.sentences),
    ):
        offsets = [0, *(offset for span in spans for offset in span)]
        sound &= bool(spans) and all(one <= two for one, two in pairwise(offsets))
        sound &= not version.text or offsets[-1] <= len(version.text)
    for decisions in (pair.gold, *(layer.decisions for layer in pair.layers)):
        sound &= all(0 <= number < len(sides[side]) for side, number in decisions.decided)
    for words in (pair.gold_words, *(layer.words for layer in pair.layers)) if sound else ():
        named = words.decided | words.dismissed
        sound &= all(0 <= start < end <= sides[side][-1][1] for side, (start, end) in named)
    if not sound:
        raise InputError("In the release, the pair “%(id)s” does not fit its texts.", id=pair.id)
