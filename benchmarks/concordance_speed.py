"""Time the concordance of a novel and of fifty essays, beside reading all their word links.

    python -m benchmarks.concordance_speed DATA

DATA has no translation of that length. So a book stands beside a copy that is called German, with
each word linked to itself. All times are processor time, on SQLite.
"""

import argparse
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from django.test import Client
from django.urls import reverse

from alignment.edition import WordLink
from alignment.reading import read
from alignment.word_links._passages import linked_wordings
from scripts.server import open_installation

if TYPE_CHECKING:
    from annotations.models import Pair, Project, User

_ESSAYS = 50


def _translated(project: "Project", user: "User", text: str) -> "Pair":
    from annotations.jobs.queues.database import batch_worker
    from annotations.layers.as_edition import edition_of
    from annotations.models import Pair
    from annotations.word_links.importing import store_proposals
    from annotations.works.new_comparisons import compare_sources
    from annotations.works.storing import Source

    sources = [Source(reading=read(text.encode(), "a.txt"), language=c) for c in ("en", "de")]
    (made,) = compare_sources(project=project, actor=user, title=text[:20], sources=sources)
    batch_worker().run()
    pair = Pair.objects.with_versions().get(pk=made.pk)
    edition = edition_of([(pair, None)])
    links = tuple(
        WordLink(a=x, b=y, score=1)
        for a, b in linked_wordings(edition, edition.pairs[0])
        for x, y in zip(a.spans, b.spans, strict=False)
    )
    store_proposals(
        pair.work, replace(edition, pairs=(replace(edition.pairs[0], word_links=links),))
    )
    return pair


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def _measure(name: str, texts: list[str], words: list[str]) -> None:
    from annotations.models import User
    from annotations.people.accounts import create_project
    from annotations.word_links.passages import layer_passages

    user = User.objects.create_user(name)
    project = create_project(actor=user, name=name)
    pairs = [_translated(project, user, text) for text in texts]
    client = Client(headers={"host": "localhost"})
    client.force_login(user)
    whole = _seconds(lambda: [layer_passages(pair, None, finds=False) for pair in pairs])
    print(f"{name}: reading all word links {whole:.2f} s")
    url = reverse("project-concordance", args=[project.pk])
    for query in words:
        spent = _seconds(partial(client.get, url, {"q": query, "from": "en"}))
        print(f"  {query or 'the empty page'}: {spent:.2f} s ({spent / whole:.2f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DATA")
    books = parser.parse_args().folder / "books"
    novel = (books / "frankenstein-1818.txt").read_text(encoding="utf-8")
    paragraphs = (books / "origin-1859.txt").read_text(encoding="utf-8").split("\n\n")
    size = len(paragraphs) // _ESSAYS
    essays = ["\n\n".join(paragraphs[n * size : (n + 1) * size]) for n in range(_ESSAYS)]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as data:
        open_installation(Path(data), CROSSLINE_MODELS="none")
        _measure("Frankenstein", [novel], ["soul", "heart", "heart*", "the", ""])
        _measure("Origin", essays, ["instinct", "nature", "natur*", "the", ""])


if __name__ == "__main__":
    main()
