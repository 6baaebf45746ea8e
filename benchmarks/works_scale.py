"""The list of works and the search through them, with fifty works and years of edits.

    python -m benchmarks.works_scale FIRST.txt SECOND.txt [FIRST.txt SECOND.txt …] [--keep FOLDER]

Each two files are one work, and stretches of them make up the rest of the fifty. The search is
compared with reading and folding every text anew, and with the database's own search, which folds
nothing but ASCII's case. The table is compared with a page of twelve thumbnails.
"""

import argparse
import os
import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

import django

_WORKS, _STRETCH, _ROUNDS = 50, 30_000, 7
_EDITS, _NOTES, _QUESTIONS = 2000, 40, 10
"""For each work."""
_QUERIES = ("the", "natural selection", "über", "no such words")


def _fill(books: list[tuple[str, str]]) -> Any:
    from alignment.reading import read
    from annotations.models import Membership, Role, User
    from annotations.people.accounts import create_project, owner
    from annotations.works.storing import Source, create_work

    lead, chance = owner(), random.Random(0)
    project = create_project(actor=lead, name="Edition")
    editors = [lead, *(User.objects.create_user(name) for name in ("second", "third"))]
    for user in editors[1:]:
        Membership.objects.create(project=project, user=user, role=Role.ANNOTATOR)
    for number in range(_WORKS):
        texts = books[number % len(books)]
        if number >= len(books):
            start = chance.randrange(max(min(map(len, texts)) - _STRETCH, 1))
            texts = (texts[0][start : start + _STRETCH], texts[1][start : start + _STRETCH])
        sources = [Source(reading=read(text.encode(), "text.txt")) for text in texts]
        work = create_work(project=project, actor=lead, title=f"Work {number}", sources=sources)
        _work_on(work, editors, chance)
    return lead


def _work_on(work: Any, editors: list[Any], chance: random.Random) -> None:
    """The rows are written directly, since so many real edits would take an hour."""
    from annotations.models import Change, Decision
    from annotations.models.comments import Thread
    from annotations.texts.segments import segments_of
    from annotations.works.pairs import create_pair, shared_layer

    a, b = work.versions.all()
    pair = create_pair(a=a, b=b, actor=editors[0])
    layer, segments = shared_layer(pair=pair, actor=editors[0]), segments_of(pair.a)
    layer.revision, layer.counted_at = _EDITS, layer.pair.revisions
    layer.decided = chance.randrange(pair.segment_count)
    layer.save()
    on = {"project": work.project, "work": work, "layer": layer, "action": "link"}
    Change.objects.bulk_create(
        Change(actor=chance.choice(editors), key=str(n), **on) for n in range(_EDITS)
    )
    spans = chance.choices(segments.spans(), k=_NOTES)
    Decision.objects.bulk_create(
        Decision(layer=layer, kind="note", a_start=at, a_end=to, note=segments.text[at:to])
        for at, to in spans
    )
    for at, to in spans[:_QUESTIONS]:
        words = segments.text[at:to]
        thread = Thread.objects.create(
            work=work, subject="passage", spans=[[a.pk, 1, at, to]], quote=words
        )
        thread.comments.create(author=chance.choice(editors), text=words)


def _milliseconds(act: Callable[[], Any], rounds: int = _ROUNDS) -> float:
    """Of CPU time, the median."""
    times = []
    for _ in range(rounds):
        start = time.process_time()
        act()
        times.append(time.process_time() - start)
    return 1000 * median(times)


def _measure(lead: Any) -> None:
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from alignment._words import searchable
    from annotations.catalogue.folded_texts import forget
    from annotations.models import Text

    client = Client(SERVER_NAME="localhost")
    client.force_login(lead)

    def page(url: str, baseline: float | None = None) -> float:
        with CaptureQueriesContext(connection) as queries:
            assert client.get(url).status_code == 200
            count = len(queries)
        took = _milliseconds(lambda: client.get(url))
        print(f"{url}: {took:.0f} ms, {count} queries, ratio {took / (baseline or took):.2f}")
        return took

    texts = Text.objects.values_list("content", flat=True)
    print(f"{len(texts)} texts, {sum(map(len, texts)) / 1e6:.1f} million characters")
    thumbnails = page("/?form=thumbnails")
    for query in ("", "&sort=changed", "&progress=under-way&editor=second&questions=open"):
        page(f"/?form=table{query}", thumbnails)
    folding = _milliseconds(lambda: [searchable(text).count("über") for text in texts.all()], 3)
    like = _milliseconds(lambda: Text.objects.filter(content__icontains="no such words").count())
    print(f"Folding every text: {folding:.0f} ms. The database's own search: {like:.0f} ms.")

    def first_search() -> None:
        forget()
        client.get("/search/?words=über")

    first = _milliseconds(first_search, 3)
    print(f"A process's first search: {first:.0f} ms, ratio {first / folding:.2f}")
    for query in (*_QUERIES, "the&whole=on"):
        page(f"/search/?words={query}", folding)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--keep", help="a new data folder in which to leave the works")
    options = parser.parse_args()
    if len(options.files) % 2:
        parser.error("The files must come in twos.")
    texts = [file.read_text("utf-8") for file in options.files]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["CROSSLINE_DATA_DIR"] = options.keep or folder
        os.environ["CROSSLINE_MODELS"] = "none"
        os.environ["DJANGO_SETTINGS_MODULE"] = "aligner_site.settings"
        django.setup()
        from django.core.management import call_command

        call_command("migrate", verbosity=0)
        _measure(_fill(list(zip(texts[::2], texts[1::2], strict=True))))


if __name__ == "__main__":
    main()
