"""The options and records that `align` and `evaluate` share, at every level."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser

from alignment.aligning import DISTANCES, Candidate, Settings
from alignment.embedding import EmbeddingCache, FileCache, MemoryCache
from alignment.evaluation import Gold, Mistake
from alignment.pairs_file import PairRecord

Record = dict[str, Any]


def add_method_options(parser: CommandParser) -> None:
    parser.add_argument("--threshold", type=float, help="the lowest score of a link, 0 to 1")
    parser.add_argument("--window", type=int, help="how far context-window looks, in segments")
    parser.add_argument("--no-multiple", action="store_true", help="link each segment once at most")
    parser.add_argument("--many-to-many", action="store_true", help="also allow n:m links")
    parser.add_argument(
        "--distance", choices=DISTANCES, default=DISTANCES[0], help="not for the method crossline"
    )
    parser.add_argument("--no-cache", action="store_true", help="neither read nor keep embeddings")


def chosen_settings(options: dict[str, Any], method: str, model: str) -> Settings:
    return Settings(
        method=method,
        model=None if model.casefold() == "none" else model,
        threshold=options["threshold"],
        window=options["window"],
        multiple=not options["no_multiple"],
        distance=options["distance"],
        many_to_many=options["many_to_many"],
    )


def chosen_cache(options: dict[str, Any]) -> EmbeddingCache:
    if options["no_cache"]:
        return MemoryCache()
    return FileCache(Path(settings.DATA_DIR) / "embeddings.sqlite3")


def links_record(links: Sequence[Candidate], signature: str) -> Record:
    return {
        "links": [[link.a, link.b] for link in links],
        "scores": [link.score for link in links],
        "signature": signature,
    }


def errors(mistakes: Sequence[Mistake], golds: Sequence[Gold | PairRecord]) -> Iterator[Record]:
    for mistake in mistakes:
        gold = golds[mistake.pair]
        yield {
            "kind": mistake.kind,
            "id": gold.id,
            "link": [mistake.a, mistake.b],
            "score": mistake.score,
            "a": gold.a.segments[mistake.a],
            "b": gold.b.segments[mistake.b],
        }
