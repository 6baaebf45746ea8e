"""Time the pages of Frankenstein and Darwin after an edit, beside their first computation.

    python -m benchmarks.synopsis_edits DATA

Then time their export as a Word document. All times are processor time, on SQLite.
"""

import argparse
import tempfile
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING

from django.test import Client
from django.urls import reverse

from alignment.reading import read_file
from scripts.server import open_installation

if TYPE_CHECKING:
    from annotations.layers.edit_path import Command
    from annotations.models import Layer, User, Work

_BOOKS = {"Frankenstein": "frankenstein", "Darwin": "origin"}
_PAGES = {"synopsis": "work-synopsis", "overview": "work-overview", "export": "choose-work-export"}
_ROUNDS = 5


def _measure(title: str, files: list[Path]) -> None:
    """With every proposal of the first pair accepted, so that its layer is as full as any."""
    from annotations.layers.commands.linking import AcceptAbove
    from annotations.models import User

    user = User.objects.create_user(title)
    work, layer = _aligned(user, files)
    _do(layer, AcceptAbove(0))
    client = Client(headers={"host": "localhost"})
    client.force_login(user)
    # A small work first, so that loading templates and modules is not counted.
    _costs(client, _aligned(user, [Path(__file__).parent.parent / "LICENSE"] * 2)[0])
    first = _costs(client, work)
    print(f"{title}, first time: " + ", ".join(f"{n} {s:.2f} s" for n, s in first.items()))
    after: dict[str, list[dict[str, float]]] = {}
    for round in range(_ROUNDS):
        for edit in _edits(layer, 500 * (round + 1)):
            after.setdefault(edit, []).append(_costs(client, work))
    for edit, costs in after.items():
        spent = {page: median(one[page] for one in costs) for page in _PAGES}
        shares = (f"{page} {s:.3f} s ({s / first[page]:.0%})" for page, s in spent.items())
        print(f"  after {edit}: {', '.join(shares)}")
    _export(client, work)


def _export(client: Client, work: "Work") -> None:
    from annotations.jobs.queues.database import batch_worker
    from annotations.models.exports import Export

    start = time.process_time()
    client.post(reverse("work-export", args=[work.pk, "docx"]))
    asked = time.process_time()
    batch_worker().run()
    written = time.process_time()
    if not Export.objects.filter(work=work).done().exists():
        raise SystemExit("The export was not written.")
    print(f"  a Word document: web process {asked - start:.2f} s, worker {written - asked:.2f} s")


def _aligned(user: "User", files: list[Path]) -> tuple["Work", "Layer"]:
    from annotations.jobs.queues.database import batch_worker
    from annotations.models import Pair, Project, Role
    from annotations.works.pairs import compare_versions, own_layer
    from annotations.works.storing import Source, create_work

    project = Project.objects.create(name=files[0].stem, many_to_many=True)
    project.memberships.create(user=user, role=Role.LEAD)
    sources = [Source(reading=read_file(file), language="en") for file in files]
    work = create_work(project=project, actor=user, title=project.name, sources=sources)
    versions = list(work.versions.all())
    ends = pairwise(versions)
    pairs = [compare_versions(a=a, b=b, actor=user) for a, b in ends]
    batch_worker().run()
    return work, own_layer(pair=Pair.objects.with_versions().get(pk=pairs[0].pk), actor=user)


def _costs(client: Client, work: "Work") -> dict[str, float]:
    """The pages in turn, so each pays only for what those before it did not need."""
    costs = {}
    for page, route in _PAGES.items():
        start = time.process_time()
        if (status := client.get(reverse(route, args=[work.pk])).status_code) != 200:
            raise SystemExit(f"The {page} answered {status}.")
        costs[page] = time.process_time() - start
    return costs


def _edits(layer: "Layer", at: int) -> Iterator[str]:
    """Each is made before its name is given."""
    from annotations.layers.commands.boundaries import Split
    from annotations.layers.commands.linking import Link
    from annotations.layers.commands.notes import Note
    from annotations.layers.commands.undoing import Undo
    from annotations.layers.overlay import Overlay
    from annotations.models import Pair, User
    from annotations.texts.corrections import correct_passage
    from annotations.texts.segments import sides_of

    a, b = sides_of(layer.pair).values()
    at = next(n for n in range(at, len(a)) if len(a.text_of(n)) > 100)
    start, end = a.span(at)
    yield "no edit"
    _do(layer, Note(("a", (start, end)), "Compare the manuscript."))
    yield "a note"
    linked = Overlay(layer.pair, layer, None, [("a", at)]).links_at(("a", at))
    replaced = [(a.span(i), b.span(j)) for i, j in linked]
    _do(layer, Link([(a.span(at), b.span(at + 40))], replaced))
    yield "a link"
    _do(layer, Undo())
    yield "its undo"
    _do(layer, Split(("a", (a.text.index(" ", start + 30) + 1, end))))
    yield "a split"
    correct_passage(
        version=layer.pair.a.version,
        actor=User.objects.get(layers=layer),
        number=a.revision.number,
        span=(start + 1, start + 1),
        words="x",
    )
    layer.refresh_from_db()
    layer.pair = Pair.objects.with_versions().get(pk=layer.pair_id)
    yield "a typo fix"


def _do(layer: "Layer", command: "Command") -> None:
    from annotations.layers.edit_path import edit_layer
    from annotations.models import User

    edit_layer(
        layer=layer, actor=User.objects.get(layers=layer), token=layer.token, command=command
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DATA")
    folder = parser.parse_args().folder
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as data:
        open_installation(Path(data), CROSSLINE_MODELS="none")
        for title, name in _BOOKS.items():
            _measure(title, sorted(folder.glob(f"books/{name}-*.txt")))


if __name__ == "__main__":
    main()
