"""Time the pages of a translated book with its word links, beside the same book without any.

    python -m benchmarks.word_pages DATA

The book is the opening of Werther in German and English, many times over. In each copy one word of
each sentence is spelled otherwise, so no two passages are alike. The default model links the first
copy, and the others get the same links. All times are processor time, on SQLite.
"""

import argparse
import gc
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import product
from pathlib import Path
from statistics import median
from string import ascii_lowercase
from typing import TYPE_CHECKING

from django.conf import settings
from django.test import Client
from django.urls import reverse

from alignment._words import word_spans
from alignment.edition import Edition, Link, Pair, Version, WordLink
from alignment.reading import read_file
from alignment.spans import Span
from scripts.server import open_installation

if TYPE_CHECKING:
    from annotations.models import Layer, Project, User

_FILES = {"de": "werther-1787-opening.txt", "en": "werther-english-opening.txt"}
_ROUNDS = 5


def _opening(project: "Project", user: "User", folder: Path) -> Edition:
    from annotations.jobs.queues.database import batch_worker
    from annotations.synopsis.comparison import Comparison, ViewChoices
    from annotations.works.pairs import compare_versions
    from annotations.works.storing import Source, create_work

    sources = [Source(reading=read_file(folder / n), language=code) for code, n in _FILES.items()]
    work = create_work(project=project, actor=user, title="Werther", sources=sources)
    a, b = work.versions.all()
    compare_versions(a=a, b=b, actor=user)
    batch_worker().run()
    comparison = Comparison(user, work, ViewChoices())
    return comparison.with_word_links(comparison.edition)


def _respelled(version: Version, ending: str) -> str:
    letters = list(version.text)
    for start, end in version.segments:
        spans = word_spans(version.text[start:end])
        first, last = max(spans, key=lambda span: span[1] - span[0], default=(0, 0))
        if last - first > len(ending):
            letters[start + last - len(ending) : start + last] = ending
    return "".join(letters) + "\n\n"


def _book(opening: Edition, copies: int) -> Edition:
    endings = ["".join(two) for two in product(ascii_lowercase, repeat=2)][:copies]
    (a, b), pair = opening.versions, opening.pairs[0]

    def moved(version: Version, span: Span, copy: int) -> Span:
        by = copy * (len(version.text) + 2)
        return span[0] + by, span[1] + by

    versions = tuple(
        Version(
            siglum=one.siglum,
            language=one.language,
            text="".join(_respelled(one, ending) for ending in endings).rstrip(),
            segments=tuple(moved(one, span, n) for n in range(copies) for span in one.segments),
        )
        for one in (a, b)
    )
    links = tuple(
        Link(a=link.a + n * len(a.segments), b=link.b + n * len(b.segments), score=link.score)
        for n in range(copies)
        for link in pair.links
    )
    words = tuple(
        WordLink(a=moved(a, link.a, n), b=moved(b, link.b, n), score=link.score)
        for n in range(copies)
        for link in pair.word_links
    )
    return Edition(versions=versions, pairs=(Pair(a=0, b=1, links=links, word_links=words),))


def _stored(project: "Project", user: "User", book: Edition) -> "Layer":
    from annotations.imports.work_import import _import_pair
    from annotations.models import Pair as StoredPair
    from annotations.word_links.importing import store_proposals
    from annotations.word_links.linking import prepare_findings
    from annotations.works.from_editions import sources_of
    from annotations.works.pairs import own_layer
    from annotations.works.storing import create_work

    work = create_work(project=project, actor=user, title="Book", sources=sources_of(book))
    _import_pair(work, user, book, replace(book.pairs[0], word_links=()), "book", shared=False)
    store_proposals(work, book)
    pair = StoredPair.objects.with_versions().get(work=work)
    if book.pairs[0].word_links:
        spent = _seconds(lambda: prepare_findings(pair))
        print(f"The worker found the findings of {pair.a.count} sentences in {spent:.2f} s.")
    return own_layer(pair=pair, actor=user)


def _seconds(work: Callable[[], object]) -> float:
    gc.collect()
    start = time.process_time()
    work()
    return time.process_time() - start


def _costs(user: "User", layer: "Layer") -> dict[str, float]:
    from annotations.layers.commands.linking import Reject
    from annotations.layers.commands.words import DecideWords
    from annotations.layers.edit_path import edit_layer
    from annotations.synopsis import memory
    from annotations.texts.segments import sides_of
    from annotations.word_links.passages import layer_passages

    client, pair = Client(headers={"host": "localhost"}), layer.pair
    client.force_login(user)

    def synopsis() -> None:
        if (status := client.get(reverse("pair-synopsis", args=[pair.pk])).status_code) != 200:
            raise SystemExit(f"The synopsis answered {status}.")

    def page() -> None:
        layer_passages(pair, layer, [("a", pair.a.count // 2 + n) for n in range(20)])

    costs: dict[str, list[float]] = {}
    for _round in range(_ROUNDS):
        memory._slot.cache_clear()
        costs.setdefault("the synopsis, first time", []).append(_seconds(synopsis))
    a, b = sides_of(pair).values()
    for round in range(_ROUNDS):
        costs.setdefault("again, with no edit", []).append(_seconds(synopsis))
        costs.setdefault("the word links of 20 sentences", []).append(_seconds(page))
        start = (round + 1) * pair.a.count // (_ROUNDS + 2)
        one = layer_passages(pair, layer, [("a", start + n) for n in range(4)])[0]
        ends = a.span(one.a.segments[0]), b.span(one.b.segments[0])
        for name, command in (
            ("after a decision on a word", DecideWords("no-counterpart", one.a.spans[:1])),
            ("after a link is taken away", Reject([ends])),
        ):
            edit_layer(layer=layer, actor=user, token=layer.token, command=command)
            layer.refresh_from_db()
            costs.setdefault(name, []).append(_seconds(synopsis))
    return {name: median(times) for name, times in costs.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DATA")
    parser.add_argument("--copies", type=int, default=100)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as data:
        open_installation(Path(data))
        from annotations.models import Project, Role, User

        user = User.objects.create_user("editor")
        project = Project.objects.create(name="Werther", many_to_many=True)
        project.memberships.create(user=user, role=Role.LEAD)
        opening = _opening(project, user, given.folder / "books")
        settings.EMBEDDING_MODELS = ["none"]
        # A short work first, so that loading templates and modules is not counted.
        _costs(user, _stored(project, user, _book(opening, 1)))
        short = _costs(user, _stored(project, user, _book(opening, 2)))
        book = _book(opening, given.copies)
        bare = replace(book, pairs=(replace(book.pairs[0], word_links=()),))
        without, linked = (_costs(user, _stored(project, user, one)) for one in (bare, book))
        print(f"The book has {len(book.pairs[0].word_links)} word links.")
        for name, spent in linked.items():
            print(
                f"{name}: {spent:.3f} s, without word links {without[name]:.3f} s "
                f"({spent / without[name]:.2f} times), in two copies {short[name]:.3f} s"
            )


if __name__ == "__main__":
    main()
