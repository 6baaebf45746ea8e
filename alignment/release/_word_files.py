"""The files of a release that hold what people decided on words, if they did."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from alignment._files.json_lines import json_lines
from alignment.aligning import Side
from alignment.edition import Link, Version
from alignment.messages import InputError
from alignment.pairs_file import PairRecord
from alignment.release._contents import Contents, Decisions, ReleasedPair
from alignment.release._decided_words import MARKS, DecidedWords
from alignment.word_links._decided import WordPassage, decided_passages

DECISIONS = "words/decisions.jsonl"


def word_files(contents: Contents) -> dict[str, str]:
    """All decisions by their spans, and the passages that were decided whole as golds of words."""
    files: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for pair in contents.pairs:
        layers = ((layer.annotator, layer.decisions, layer.words) for layer in pair.layers)
        for annotator, decisions, words in ((None, pair.gold, pair.gold_words), *layers):
            if words:
                files[DECISIONS].append({"id": pair.id, "annotator": annotator, **_listed(words)})
            name = "words/gold.jsonl" if annotator is None else f"words/layers/{annotator}.jsonl"
            for passage in whole_passages(contents, pair, decisions, words):
                files[name].append(_record(pair, passage, with_texts=contents.with_texts))
    return {name: json_lines(files[name]) for name in sorted(files)}


def words_from(said: Mapping[str, Any]) -> DecidedWords:
    """Of one line of `DECISIONS`."""
    links = frozenset(((int(a), int(b)), (int(c), int(d))) for (a, b), (c, d) in said["links"])
    marks = (
        frozenset((side, (int(s), int(e))) for side in "ab" for s, e in said[f"{side}_{name}"])
        for name in MARKS
    )
    return DecidedWords(links, *marks)


def word_gold(contents: Contents) -> list[PairRecord]:
    """The passages whose words the gold decides whole, for `alignment.evaluation.score_words`.

    A release that withholds its texts must have been read with them.
    """
    records = []
    for pair in contents.pairs:
        if pair.gold_words and not all(contents.versions[n].text for n in (pair.a, pair.b)):
            raise InputError("This release has no texts, so nothing can be aligned.")
        for one in whole_passages(contents, pair, pair.gold, pair.gold_words):
            a, b, links = Side(one.a.words), Side(one.b.words), frozenset(_numbered(one))
            records.append(PairRecord(id=_id(pair, one), a=a, b=b, links=links, level="word"))
    return records


def whole_passages(
    contents: Contents, pair: ReleasedPair, decisions: Decisions, words: DecidedWords
) -> Iterator[WordPassage]:
    """Only in these is a link that nobody made known to be wrong."""
    if not words:
        return
    a, b = (
        Version(siglum="", text=contents.versions[number].text, segments=spans)
        for number, spans in ((pair.a, pair.a_spans), (pair.b, pair.b_spans))
    )
    said = words.decisions(*([start for start, _end in one.segments] for one in (a, b)))
    passages = decided_passages((a, b), (Link(a=i, b=j) for i, j in decisions.links), said)
    yield from (one for one in passages if one.decisions and one.is_decided)


def _listed(words: DecidedWords) -> dict[str, Any]:
    marks = {
        f"{side}_{name}": sorted(span for on, span in getattr(words, name) if on == side)
        for side in "ab"
        for name in MARKS
    }
    return {"links": sorted(words.links), **marks}


def _record(pair: ReleasedPair, passage: WordPassage, *, with_texts: bool) -> dict[str, Any]:
    record: dict[str, Any] = {"id": _id(pair, passage), "pair": pair.id, "level": "word"}
    record["sure"] = _numbered(passage)
    for side, wording in ("a", passage.a), ("b", passage.b):
        record |= {side: wording.words} if with_texts else {}
        record |= {f"{side}_segments": wording.segments, f"{side}_spans": wording.spans}
    return record


def _id(pair: ReleasedPair, passage: WordPassage) -> str:
    a, b = ("+".join(map(str, wording.segments)) for wording in (passage.a, passage.b))
    return f"{pair.id}/{a}-{b}"


def _numbered(passage: WordPassage) -> list[tuple[int, int]]:
    a, b = ({span: n for n, span in enumerate(one.spans)} for one in (passage.a, passage.b))
    return [(a[link.a], b[link.b]) for link in passage.links]
