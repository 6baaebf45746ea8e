"""Measure methods, models and levels against a gold file."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import product
from typing import Any

from django.core.management.base import CommandParser

from alignment.aligning import DEFAULT_MODEL, METHODS
from alignment.evaluation import Figures, Gold, GridPoint, Result, compare, grid
from alignment.evaluation._gold import gold_of
from alignment.evaluation._runs import cut_for
from alignment.messages import InputError
from alignment.pairs_file import PairRecord, read_pairs
from annotations.management.commands._aligning import (
    Record,
    add_method_options,
    chosen_cache,
    chosen_settings,
    errors,
)
from annotations.management.commands._base import FileCommand
from annotations.management.commands._word_links import measured

_COLUMNS = {
    "Method": "method",
    "Model": "model",
    "Level": "level",
    "Threshold": "threshold",
    "Window": "window",
    "Precision": "link_precision",
    "Recall": "link_recall",
    "F1": "link_f1",
    "Error rate": "error_rate",
    "Group P": "group_precision",
    "Group R": "group_recall",
    "Group F1": "group_f1",
    "Kappa": "kappa",
    "Items": "items",
    "Seconds": "seconds",
    "Embedding": "embedding_seconds",
}


class Command(FileCommand):
    help = (
        "Measure precision, recall, F1 and kappa against a gold file. "
        "Repeat --method, --model or --level to compare several."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("golds", metavar="GOLD.jsonl", nargs="+", help="one result a file")
        parser.add_argument("--method", choices=(*METHODS, "all"), action="append")
        parser.add_argument("--model", action="append", help="a name, a folder, or none")
        parser.add_argument(
            "--level",
            choices=("sentence", "edu", "word"),
            action="append",
            help="edu aligns a sentence gold's EDUs, and projects their links onto the sentences",
        )
        add_method_options(parser)
        parser.add_argument("--grid", action="store_true", help="also vary threshold and window")
        parser.add_argument("--errors", action="store_true", help="list wrong and missed links")
        parser.add_argument("--format", choices=("json", "text"))

    def handle(self, *args: Any, **options: Any) -> None:
        format = options["format"] or ("text" if self.stdout.isatty() else "json")
        files = [(name, read_pairs(name)) for name in options["golds"]]
        for name, golds in files:
            if "word" in (options["level"] or ()) or all(gold.level == "word" for gold in golds):
                rows = self._measured_words(golds, options)
            else:
                rows = self._measured(list(map(gold_of, golds)), options)
            if format == "json":
                self.write_json({"file": name, "pairs": len(golds), **rows[0], "results": rows})
            else:
                self.stdout.write("\n".join([name, *_lines(rows), ""]))

    def _measured_words(self, golds: list[PairRecord], options: dict[str, Any]) -> list[Record]:
        others = {*(options["level"] or ()), *(options["method"] or ())} - {"word", METHODS[0]}
        if others or options["grid"]:
            raise InputError("Word links have one method and one level, and no --grid.")
        named = options["model"] or [DEFAULT_MODEL]
        models = (chosen_settings(options, METHODS[0], model).model for model in named)
        return [measured(self, golds, model, with_errors=options["errors"]) for model in models]

    def _measured(self, golds: Sequence[Gold], options: dict[str, Any]) -> list[Record]:
        methods = options["method"] or METHODS[:1]
        chosen = product(
            METHODS if "all" in methods else methods, options["model"] or [DEFAULT_MODEL]
        )
        settings = [chosen_settings(options, method, model) for method, model in chosen]
        cache, progress = chosen_cache(options), self.show_progress
        levels = options["level"] or [None]
        golds = cut_for(golds, levels)
        results = compare(golds, settings, levels=levels, cache=cache, progress=progress)
        for notice in dict.fromkeys(notice for result in results for notice in result.notices):
            self.warn(notice)
        rows = [_row(result) for result in results]
        for row, result in zip(rows, results, strict=True):
            if options["errors"]:
                row["errors"] = list(errors(result.quality.mistakes, golds))
            if options["grid"]:
                points = grid(
                    golds, result.settings, level=result.level, cache=cache, progress=progress
                )
                row["grid"] = list(map(_point, points))
        return rows


def _figures(kind: str, figures: Figures) -> Record:
    return {f"{kind}_{name}": getattr(figures, name) for name in ("precision", "recall", "f1")}


def _row(result: Result) -> Record:
    quality = result.quality
    return {
        **asdict(result.settings),
        "level": result.level,
        **_figures("link", quality.links),
        **_figures("group", quality.groups),
        "kappa": quality.kappa,
        "items": quality.items,
        "reason": quality.reason and str(quality.reason),
        "seconds": round(result.seconds, 3),
        "embedding_seconds": round(result.embedding_seconds, 3),
        "signature": result.signature,
    }


def _point(point: GridPoint) -> Record:
    figures = _figures("link", point.links)
    return {"threshold": point.threshold, "window": point.window, **figures, "kappa": point.kappa}


def _lines(rows: Sequence[Record]) -> Iterator[str]:
    yield from _table(rows)
    yield from dict.fromkeys(f"No kappa: {row['reason']}" for row in rows if row.get("reason"))
    for row in rows:
        if "grid" in row or "errors" in row:
            yield f"\n{row['signature']}"
        if "grid" in row:
            yield from _table(row["grid"])
        for error in row.get("errors", ()):
            yield f"{error['kind']}: {error['id']} {error['link']}"
            yield f"  A {error['a']}\n  B {error['b']}"


def _table(rows: Sequence[Record]) -> Iterator[str]:
    columns = [
        [title, *(_cell(row[key]) for row in rows)]
        for title, key in _COLUMNS.items()
        if key in rows[0]
    ]
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in columns]
    return ("  ".join(cells).rstrip() for cells in zip(*padded, strict=True))


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.3f}"
    return "–" if value is None else str(value).removeprefix("sentence-transformers/")
