"""Write this release's stored formats as fixtures, which every later release must open.

    python -m scripts.freeze_formats

Run it before a release, once the migrations are final. It replaces only this version's folder.
"""

import argparse
import gzip
import json
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Any

from alignment import __version__
from scripts.server import open_installation

if TYPE_CHECKING:
    from annotations.synopsis.comparison import Comparison

FOLDER = Path(__file__).resolve().parents[1] / "tests" / "operations" / "formats"
_TEI = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body><p>Die <hi rend="italic">Fähre</hi>
kam {when}.<note n="a)">So steht es im Buch.</note><note type="editorial">Verschmiert.</note></p>
<sp><speaker>Jakob.</speaker><l n="14">Der Fluss ist breit.</l></sp></body></text></TEI>"""


def contents() -> dict[str, Any]:
    """What users would see in the installation. Later releases may not add to this."""
    from annotations.layers.as_edition import edition_of
    from annotations.models import Change, Layer, Membership, Text, Upload

    layers = []
    for layer in Layer.objects.order_by("pk"):
        edition = edition_of([(layer.pair, layer)])
        (pair,) = edition.pairs
        layers.append(
            {
                "segments": [len(version.segments) for version in edition.versions],
                "links": [[link.a, link.b, link.origin] for link in pair.links],
                "marks": [[mark.side, mark.segment, mark.state, mark.note] for mark in pair.marks],
            }
        )
    changes = Change.objects.order_by("pk")
    found = {
        "members": list(Membership.objects.order_by("pk").values_list("user__username", "role")),
        "texts": [[text.version.siglum, text.content[:40]] for text in Text.objects.order_by("pk")],
        "uploads": [[upload.name, len(upload.content)] for upload in Upload.objects.order_by("pk")],
        "layers": layers,
        "history": [[c.created_at.isoformat(), c.actor.username, c.action] for c in changes],
    }
    # Only where there is any, so that what was frozen without markup stays equal.
    if marked := [text.marked for text in Text.objects.order_by("pk") if text.marked.markup]:
        found["markup"] = [[one.markup, one.notes, one.asides] for one in marked]
    if decisions := (comparison := _comparison()).variant_decisions:
        found["variants"] = [
            [one.spans, one.is_bounded, one.dismissed, one.category, one.note] for one in decisions
        ]
        found["spellings"] = comparison.equivalences
    if words := comparison.with_word_links(comparison.edition).pairs[0].word_decisions:
        found["words"] = [[one.kind, one.a, one.b] for one in words]
    return dict(json.loads(json.dumps(found | _of_a_team())))


def _of_a_team() -> dict[str, Any]:
    from annotations.models import Decision
    from annotations.models.comments import Comment
    from annotations.models.publications import SnapshotFile
    from annotations.models.tags import Tag

    public = SnapshotFile.objects.exclude(snapshot__public_as=None)
    rows: dict[str, tuple[Any, ...]] = {
        "authors": (Decision.objects.exclude(author=None), "kind", "author__username"),
        "comments": (Comment.objects.all(), "thread__spans", "thread__resolved_by", "text"),
        "tags": (Tag.objects.all(), "name"),
        "public": (public, "snapshot__public_as__address", "name", "digest"),
    }
    found = {name: list(of.order_by("pk").values_list(*said)) for name, (of, *said) in rows.items()}
    return {name: values for name, values in found.items() if values}


def _comparison() -> "Comparison":
    from annotations.models import Pair
    from annotations.people.accounts import owner
    from annotations.synopsis.comparison import Comparison, ViewChoices

    return Comparison(owner(), Pair.objects.earliest("pk"), ViewChoices())


def _work_a_little() -> None:
    """The sample, and on it each kind of edit, a correction and an embedding."""
    import numpy as np

    from annotations.installation.sample_work import install_sample
    from annotations.layers.commands.boundaries import Merge
    from annotations.layers.commands.linking import Link, Mark, Reject
    from annotations.layers.commands.notes import Note
    from annotations.layers.commands.undoing import Undo
    from annotations.layers.commands.words import DecideWords
    from annotations.layers.edit_path import edit_layer
    from annotations.layers.words import tokens_in
    from annotations.models import Layer, Pair
    from annotations.people.accounts import owner
    from annotations.runs.embeddings import StoredEmbeddings
    from annotations.texts.corrections import correct_text
    from annotations.texts.segments import sides_of
    from annotations.works.pairs import own_layer

    actor = owner()
    install_sample(actor=actor)
    pair = Pair.objects.with_versions().earliest("pk")
    layer = own_layer(pair=pair, actor=actor)
    a, b = sides_of(pair).values()
    ours, theirs = tokens_in(a, a.span(1)), tokens_in(b, b.span(1))
    for command in (
        Link([(a.span(1), b.span(1))]),
        DecideWords("link", ours[:2], theirs[:1]),
        DecideWords("no-counterpart", ours[2:3]),
        Reject([(a.span(2), b.span(2))]),
        Mark([("a", a.span(3))], "no-counterpart"),
        Note(("a", a.span(4)), "Bleistift am Rand: ſo?"),
        Merge(("b", b.span(5))),
        Mark([("b", b.span(8))], "lacuna"),
        Undo(),
    ):
        edit_layer(layer=layer, actor=actor, token=layer.token, command=command)
    # Two, so that a revision is stored as a delta.
    for number, opening in enumerate(("1.", "I."), 1):
        content = f"{opening} {a.text}"
        correct_text(version=pair.a.version, actor=actor, number=number, content=content)
    StoredEmbeddings().put("model", {"text": np.array([0.5, -2.0])})
    assert Layer.objects.count() == 1


def _decide_on_variants() -> None:
    """A dismissal, a category with a note, a moved boundary and a spelling."""
    from annotations.variants import editing
    from annotations.variants.names import name_of, state_of
    from annotations.variants.spellings import add_equivalences

    comparison = _comparison()
    who: dict[str, Any] = {"comparison": comparison, "actor": comparison.user}
    replaced = [one for one in comparison.variants if one.kind == "substitution"]
    first, second, third = ((name_of(comparison, one), state_of(one)) for one in replaced[:9:3])
    editing.decide(**who, variants=dict([first]), dismissed=True)
    editing.decide(**who, variants=dict([second]), category="Stil", note="Für das Ohr, ſo.")
    editing.move_boundary(**who, name=third[0], state=third[1], edge="start", by=-1)
    project = comparison.work.project
    add_equivalences(project=project, actor=comparison.user, equivalences=[("hab", "habe")])


def _revise_a_file() -> None:
    """A further version with markup and notes, and a revision of it that can be taken back."""
    from alignment.reading import read
    from annotations.models import Work
    from annotations.people.accounts import owner
    from annotations.works.revising import plan_upload, revise
    from annotations.works.storing import Source, add_versions

    actor = owner()
    files = (_TEI.format(when=when).encode() for when in ("früh", "spät"))
    first, second = (Source(reading=read(one, "a.xml"), files=[("a.xml", one)]) for one in files)
    (version,) = add_versions(work=Work.objects.get(), actor=actor, sources=[first])
    revise(plan=plan_upload(actor, version, second), actor=actor, number=1)


def _work_together() -> None:
    """The layer brought into the shared one, a resolved question, a tag and a public edition."""
    from django.test import override_settings

    from annotations import jobs
    from annotations.catalogue.tags import tag_works
    from annotations.comments import writing
    from annotations.comments.anchors import Anchor, Topic
    from annotations.imports.bringing_in import bring_in
    from annotations.models import Layer
    from annotations.models.publications import Snapshot
    from annotations.people.accounts import owner
    from annotations.publishing.describing import describe
    from annotations.publishing.public import publish
    from annotations.publishing.snapshots import start_snapshot

    actor, layer = owner(), Layer.objects.get()
    work = layer.pair.work
    bring_in(layer=layer, actor=actor)
    topic = Topic(work, [Anchor(layer.pair.b.version_id, 1, 0, 20)])
    thread = writing.ask(topic=topic, actor=actor, text="Steht das ſo im Druck?")
    writing.set_resolved(thread=thread, actor=actor, resolved=True)
    tag_works(works=[work], actor=actor, add=["Rundfunk"])
    describe(subject=work, actor=actor, licence="CC BY 4.0")
    started = start_snapshot(subject=work, actor=actor)
    jobs.execute(Snapshot, started.pk, patient=False)
    with override_settings(PUBLIC_URL="https://edition.example"):
        publish(snapshot=Snapshot.objects.get(), actor=actor, address="essay")


def _freeze(scratch: Path, folder: Path) -> None:
    from django.db import connection

    from alignment.exchange import write
    from annotations.installation.backups import write_backup

    _work_a_little()
    _decide_on_variants()
    _work_together()
    _revise_a_file()
    folder.mkdir(parents=True, exist_ok=True)
    write_backup(folder / "backup.zip")
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(scratch / "copy")])
    (folder / "database.gz").write_bytes(gzip.compress((scratch / "copy").read_bytes(), mtime=0))
    comparison = _comparison()
    edition = comparison.with_decisions(comparison.with_word_links(comparison.edition))
    (folder / "export.jsonl").write_bytes(write(edition, "jsonl").content)
    (folder / "export.xml").write_bytes(write(edition, "tei").content)
    (folder / "contents.json").write_text(json.dumps(contents()) + "\n", encoding="utf-8")
    connection.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show", type=Path, help="only migrate this data folder and print it")
    if shown := parser.parse_args().show:
        open_installation(shown)
        print(json.dumps(contents()))
        return
    with tempfile.TemporaryDirectory() as scratch:
        open_installation(Path(scratch), CROSSLINE_MODELS="none")
        _freeze(Path(scratch), FOLDER / __version__)
    print(FOLDER / __version__)


if __name__ == "__main__":
    main()
