"""Agreement between annotators, from one JSONL file each."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import Any

from django.core.management.base import CommandParser

from alignment.agreement import (
    Annotation,
    agreement,
    item_table,
    krippendorff_alpha,
    write_item_table,
)
from alignment.messages import InputError
from alignment.pairs_file import PairRecord, read_pairs
from annotations.management.commands._base import FileCommand

Record = dict[str, Any]

_AVERAGED = ("kappa_a", "kappa_b", "kappa", "link_f1", "observed", "chance")
_MOST_RESAMPLES = 100_000


@dataclass(frozen=True)
class _File:
    name: str
    pairs: dict[str, PairRecord]

    def annotations(self, ids: list[str]) -> list[Annotation]:
        pairs = (self.pairs[id] for id in ids)
        return [
            Annotation(len(pair.a.segments), len(pair.b.segments), pair.links) for pair in pairs
        ]


class Command(FileCommand):
    help = "Measure how far two or more annotators agree. Their pairs are matched by id."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("first", metavar="ONE.jsonl")
        parser.add_argument("others", metavar="TWO.jsonl", nargs="+")
        parser.add_argument(
            "--resamples", type=int, default=1000, help="of the bootstrap; 0 for no interval"
        )
        parser.add_argument("--seed", type=int, default=0, help="of the bootstrap")
        parser.add_argument("--items", metavar="FILE.csv", help="also save the item table")
        parser.add_argument("--format", choices=("json", "text"))

    def handle(self, *args: Any, **options: Any) -> None:
        if not 0 <= options["resamples"] <= _MOST_RESAMPLES or options["seed"] < 0:
            raise InputError(
                "Choose between 0 and %(most)s resamples, and a seed of 0 or more.",
                most=_MOST_RESAMPLES,
            )
        files = [_read(name) for name in (options["first"], *options["others"])]
        for file in files:
            self._check_overlap(file, [other for other in files if other is not file])
        for one, two, ids in _couples(files):
            for id in ids:
                _check_segments(one, two, id)
        report = _report(files, resamples=options["resamples"], seed=options["seed"])
        if options["items"]:
            _save_items(options["items"], files)
        if (options["format"] or ("text" if self.stdout.isatty() else "json")) == "json":
            self.write_json(report)
        else:
            self.stdout.write("\n".join(_lines(report)))

    def _check_overlap(self, file: _File, others: list[_File]) -> None:
        alone = [id for id in file.pairs if not any(id in other.pairs for other in others)]
        if len(alone) == len(file.pairs):
            raise InputError(
                "None of its ids, such as “%(id)s”, is in another file, so there is no match.",
                file=file.name,
                id=alone[0],
            )
        if alone:
            self.warn(
                f"{file.name}: Pairs that are in no other file were left out: "
                f"{len(alone)} of {len(file.pairs)}, such as “{alone[0]}”."
            )


def _read(name: str) -> _File:
    pairs: dict[str, PairRecord] = {}
    for pair in read_pairs(name):
        if pairs.setdefault(str(pair.id), pair) is not pair:
            raise InputError(
                "The id “%(id)s” occurs twice. Give each pair an id of its own.",
                file=name,
                id=pair.id,
            )
    return _File(name, pairs)


def _couples(files: list[_File]) -> Iterator[tuple[_File, _File, list[str]]]:
    for one, two in combinations(files, 2):
        if ids := sorted(one.pairs.keys() & two.pairs.keys()):
            yield one, two, ids


def _check_segments(one: _File, two: _File, id: str) -> None:
    for side in "ab":
        ones, twos = (getattr(file.pairs[id], side).segments for file in (one, two))
        if len(ones) != len(twos):
            raise InputError(
                "In the pair “%(id)s”, version %(side)s has %(count)s segments, but %(expected)s "
                "in %(other)s. Agreement needs the same segments.",
                file=two.name,
                id=id,
                side=side,
                count=len(twos),
                expected=len(ones),
                other=one.name,
            )
        for number, (text, other) in enumerate(zip(ones, twos, strict=True)):
            if text != other and _plain(text) != _plain(other):
                raise InputError(
                    "In the pair “%(id)s”, segment %(number)s of version %(side)s (counted from "
                    "zero) is not the same as in %(other)s. Agreement needs the same segments.",
                    file=two.name,
                    id=id,
                    number=number,
                    side=side,
                    other=one.name,
                )


def _plain(text: str) -> list[str]:
    return unicodedata.normalize("NFC", text).split()


def _report(files: list[_File], **bootstrap: int) -> Record:
    comparisons = [_comparison(one, two, ids, **bootstrap) for one, two, ids in _couples(files)]
    by_id: dict[str, list[Annotation]] = {}
    for file in files:
        for id, annotation in zip(file.pairs, file.annotations(list(file.pairs)), strict=True):
            by_id.setdefault(id, []).append(annotation)
    alpha = krippendorff_alpha(by_id.values()).record()
    if len(files) == 2:
        return comparisons[0] | {name: alpha[name] for name in ("alpha_a", "alpha_b", "alpha")}
    means = {name: _mean([one[name] for one in comparisons]) for name in _AVERAGED}
    reason = next((one["reason"] for one in comparisons if one["reason"]), alpha["reason"])
    return {**means, **alpha, "reason": reason, "comparisons": comparisons}


def _comparison(one: _File, two: _File, ids: list[str], **bootstrap: int) -> Record:
    ones, twos = one.annotations(ids), two.annotations(ids)
    per_pair = [
        {"id": one.pairs[id].id, **agreement(first, second, **bootstrap).record()}
        for id, first, second in zip(ids, ones, twos, strict=True)
    ]
    pooled = agreement(ones, twos, **bootstrap).record()
    return pooled | {"files": [one.name, two.name], "pairs": len(ids), "per_pair": per_pair}


def _mean(figures: list[float | None]) -> float | None:
    defined = [figure for figure in figures if figure is not None]
    return fmean(defined) if len(defined) == len(figures) else None


def _save_items(name: str, files: list[_File]) -> None:
    path = Path(name)
    if path.exists() and any(path.samefile(file.name) for file in files):
        raise InputError("The item table would overwrite this annotator's work.", file=name)
    content = write_item_table(
        (one.name, two.name, item_table(one.annotations(ids), two.annotations(ids), names=ids))
        for one, two, ids in _couples(files)
    )
    try:
        path.write_bytes(content)
    except OSError as error:
        raise InputError(
            "The file cannot be written (%(cause)s).", file=name, cause=error.strerror or ""
        ) from None


def _lines(report: Record) -> Iterator[str]:
    for one in report.get("comparisons", [report]):
        yield " and ".join(one["files"])
        yield f"  pairs     {one['pairs']}"
        yield f"  items     {one['items']}"
        yield from (f"  {name:10}{_figure(one[name])}" for name in _AVERAGED)
        if interval := one["interval"]:
            yield f"  95% interval of kappa: {interval['low']:.3f} to {interval['high']:.3f}"
        if one["reason"]:
            yield f"  {one['reason']}"
    if "comparisons" in report:
        yield f"Mean kappa: {_figure(report['kappa'])}"
    yield f"Krippendorff's alpha: {_figure(report['alpha'])}"


def _figure(value: float | None) -> str:
    return "undefined" if value is None else f"{value:.3f}"
