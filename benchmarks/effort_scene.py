"""One gold pair in the workbench, for `annotation_effort`. Django must be set up first."""

from dataclasses import asdict

from playwright.sync_api import Page

from alignment.aligning import Settings, Side
from alignment.pairs_file import PairRecord
from alignment.reading import Reading
from annotations import jobs
from annotations.layers.overlay import Overlay
from annotations.layers.segment_names import id_of
from annotations.models import Layer, Pair, Run
from annotations.people.accounts import create_project, owner
from annotations.works.pairs import create_pair, own_layer
from annotations.works.storing import Source, create_work
from benchmarks.ideal_annotator import IdealAnnotator


def keys_to_gold(page: Page, record: PairRecord, method: str | None) -> int:
    layer = _layer(record, method)
    overlay = Overlay(layer.pair, layer, None)
    places = {id_of(layer.pair, place): place for place in overlay.places()}
    texts = {side: segments.texts() for side, segments in overlay.sides.items()}
    page.goto(layer.get_absolute_url())
    page.wait_for_selector("[data-ready]", state="attached")
    # Keys depend on the layout alone, and painting would take much of the time.
    page.evaluate("document.documentElement.style.opacity = 0")
    annotator = IdealAnnotator(page, places, texts, record.links)
    annotator.work()
    for _ in record.links:
        missing = record.links - Overlay(layer.pair, layer, None).links().keys()
        if not missing:
            break
        annotator.mend(("a", min(missing)[0]))
    layer.refresh_from_db(fields=["decided"])
    reached = Overlay(layer.pair, layer, None).links().keys()
    if reached != record.links or layer.decided != len(places):
        raise RuntimeError(f"{record.id} did not reach its gold: {reached ^ record.links}")
    return annotator.keys


def _layer(record: PairRecord, method: str | None) -> Layer:
    actor = owner()
    project = create_project(actor=actor, name="Effort")
    project.many_to_many = True  # Some of the gold has such links.
    project.save()
    sources = [Source(reading=_reading(side)) for side in (record.a, record.b)]
    a, b = create_work(project=project, actor=actor, title="Effort", sources=sources).versions.all()
    pair = Pair.objects.with_versions().get(pk=create_pair(a=a, b=b, actor=actor).pk)
    if method:
        run = Run.objects.create(pair=pair, settings=asdict(Settings(method=method)))
        jobs.execute(Run, run.pk, patient=False)
    return own_layer(pair=pair, actor=actor)


def _reading(side: Side) -> Reading:
    text, spans = "", []
    for number, segment in enumerate(side.segments):
        opens = side.paragraphs and side.paragraphs[number] != side.paragraphs[number - 1]
        text += ("\n\n" if opens else " ") if text else ""
        words = " ".join(segment.split()) or "…"
        spans.append((len(text), len(text) + len(words)))
        text += words
    return Reading(text=text, format="text", sentences=tuple(spans))
