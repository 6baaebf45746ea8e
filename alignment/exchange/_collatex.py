"""CollateX's JSON input: one object with the whole texts, or a list with one for each passage."""

import json
import zlib
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from alignment._files.json_lines import json_values
from alignment._pair_lines import PairLine
from alignment.collating import Collation
from alignment.edition import Edition, Link, Pair
from alignment.exchange._collatex_results import from_json
from alignment.exchange._jsonl import edition_in, records_of
from alignment.exchange._passages import ParallelTexts, Text, edition_from, passages
from alignment.exchange._source import Source
from alignment.exchange._view import View
from alignment.exchange._word_fitting import without_words
from alignment.messages import InputError
from alignment.spans import Span


def write(edition: Edition, view: View) -> bytes:
    inputs = [
        {
            "witnesses": [
                {"id": text.siglum, "content": text.text, "language": text.language}
                for text in passage.texts
            ],
            "crossline": passage.details,
        }
        for passage in passages(edition, view.leading, _by_words(edition, view))
    ]
    lines = ",\n".join(json.dumps(one, ensure_ascii=False) for one in inputs)
    return f"[\n{lines}\n]\n".encode()


def _by_words(edition: Edition, view: View) -> Iterator[Pair]:
    """The segments whose words the collation sets against each other, but for moved words.

    CollateX sees one passage at a time. Words that crossed a sentence boundary would be an omission
    in one and an addition in the next, unless those are one passage.
    """
    base, count = view.apparatus_base, len(edition.versions)
    starts = [[start for start, _ in version.segments] for version in edition.versions]
    ends: list[set[tuple[int, int]]] = [set() for _ in range(count)]
    moved: list[list[Span]] = [[] for _ in range(count)]
    collation = Collation(replace(edition, variant_decisions=()), base)
    for passage in view.counting(collation.passages(), len(starts[base])):
        first = starts[base][passage.segments.start]
        moved = [[span for span in own if span[1] > first] for own in moved]
        for variant in (one for one in passage.variants if one.kind == "move"):
            for reading in variant.differing:
                moved[reading.version].append(variant.span)
        for column in passage.table:
            if word := column.words[base]:
                a = bisect_right(starts[base], word[0]) - 1
                for n, own in enumerate(column.words):
                    if own and not any(start <= word[0] < end for start, end in moved[n]):
                        ends[n].add((a, bisect_right(starts[n], own[0]) - 1))
    for n in set(range(count)) - {base}:
        yield Pair(a=base, b=n, links=tuple(Link(a=a, b=b) for a, b in sorted(ends[n])))


def write_whole(edition: Edition, view: View) -> bytes:
    """The links go along as JSONL's records, without the texts, under a key that CollateX skips."""
    order = sorted(range(len(edition.versions)), key=lambda n: n != view.leading)
    witnesses = [
        {"id": edition.versions[n].siglum, "content": edition.versions[n].text} for n in order
    ]
    records = list(records_of(replace(edition, pairs=tuple(map(without_words, edition.pairs)))))
    for record in records:
        for side in "ab":
            del record[side], record[f"{side}_version"]["text"]
    details = {"order": order, "checksum": _checksum(witnesses), "pairs": records}
    lines = ",\n".join(json.dumps(witness, ensure_ascii=False) for witness in witnesses)
    return f'{{"witnesses": [\n{lines}\n],\n"crossline": {json.dumps(details)}}}\n'.encode()


def _checksum(witnesses: list[dict[str, str]]) -> int:
    return zlib.crc32(json.dumps(witnesses, sort_keys=True).encode())


def _whole(witnesses: list[dict[str, str]], details: dict[str, Any], source: Source) -> Edition:
    texts = {at: one["content"] for at, one in zip(details["order"], witnesses, strict=True)}
    for record in details["pairs"]:
        for version in (record["a_version"], record["b_version"]):
            version["text"] = texts[version["position"]]
    return edition_in([PairLine(*one) for one in enumerate(details["pairs"], 1)], source)


def read(source: Source) -> list[Edition]:
    try:
        values = [value for _line, value in json_values(source.file.text())]
    except json.JSONDecodeError as error:
        raise InputError(
            "Line %(line)s is not valid JSON. Correct it, or export the file again.",
            line=error.lineno,
        ) from None
    if all("table" in one for one in values):
        return [from_json(values, source)]
    details = values[0].get("crossline", {})
    if len(values) == 1 and details.get("checksum") == _checksum(values[0]["witnesses"]):
        return [_whole(values[0]["witnesses"], details, source)]
    found = [
        ParallelTexts([_text(witness) for witness in one["witnesses"]], one.get("crossline", {}))
        for one in values
    ]
    return [edition_from(found, source)]


def _text(witness: dict[str, Any]) -> Text:
    text = witness.get("content")
    if text is None:
        tokens = [token["t"] for token in witness["tokens"]]
        # Some tokenisers leave the white space with the tokens, and some drop it.
        text = ("" if any(token != token.strip() for token in tokens) else " ").join(tokens)
    return Text(siglum=str(witness["id"]), language=str(witness.get("language", "")), text=text)
