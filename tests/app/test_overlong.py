"""Giant segments in stored works, and works that are too long to align."""

import pytest
from django.urls import reverse

from alignment.aligning import Settings, _limits
from annotations import jobs
from annotations.layers.commands.linking import Link
from annotations.layers.commands.notes import Note
from annotations.layers.commands.undoing import Undo
from annotations.models import Pair, Run, Segmentation
from annotations.refusals import Refused
from annotations.runs.requesting import start_run
from annotations.views.synopsis import overview
from annotations.works.cutting import cut_overlong_segments
from annotations.works.new_comparisons import compare_sources
from annotations.works.pairs import create_pair, own_layer
from annotations.works.storing import create_work
from tests import texts
from tests.building import anchor, do, ends, fresh, make_pair, overlay_of, propose, source, states

OPENING = "Incipit liber. "
GIANT = texts.unpunctuated(5200)


@pytest.fixture
def giant(project, lead):
    """A layer on versions that have a short segment and a giant one, both linked."""
    both = [OPENING + GIANT, OPENING + GIANT.replace(" a", " o")]
    segments = {"sentence": [(0, len(OPENING)), (len(OPENING), len(both[0]))]}
    sources = [source(text, language="la", segments=segments) for text in both]
    a, b = create_work(project=project, actor=lead, title="Liber", sources=sources).versions.all()
    pair = Pair.objects.with_versions().get(pk=create_pair(a=a, b=b, actor=lead).pk)
    propose(pair, [(0, 0), (1, 1)])
    layer = own_layer(pair=pair, actor=lead)
    do(layer, Link(ends(layer, (0, 0), (1, 1))))
    return layer


@pytest.mark.parametrize(
    ("route", "said"),
    [
        ("segment-details", "too long to compare"),
        ("similar-passages", "too long to compare"),
        ("split-places", "only its beginning is shown"),
    ],
)
def test_the_workbench_says_that_a_segment_is_too_long(client, lead, giant, route, said):
    client.force_login(lead)
    page = client.get(reverse(route, args=[giant.pk]), {"at": "a2"}).text
    assert said in page
    assert GIANT[-30:] not in page
    assert said not in client.get(reverse(route, args=[giant.pk]), {"at": "a1"}).text


def test_the_synopsis_says_where_it_did_not_compare_words(client, lead, giant):
    client.force_login(lead)
    page = client.get(reverse("pair-synopsis", args=[giant.pair_id])).text
    assert page.count("too long to compare word by word") == 2


def test_cutting_giant_segments_keeps_links_and_notes_and_brings_proposals(client, lead, giant):
    do(giant, Note(anchor(giant, "a", 1), "Second hand"))
    client.force_login(lead)
    assert "Cut long segments" in client.get(giant.pair.get_absolute_url()).text
    page = client.post(reverse("cut-segments", args=[giant.pair.work_id]), follow=True).text
    assert "were cut" in page
    assert "Cut long segments" not in page
    assert states(giant) == {(0, 0): "confirmed", (1, 1): "flagged"}
    assert overlay_of(giant).note(("a", 1)) == "Second hand"

    jobs.execute(Run, giant.pair.runs.unfinished().get().pk)
    assert list(states(giant).values()).count("proposed") > 0.8 * fresh(giant).pair.a.count > 80
    do(giant, Link(ends(giant, (1, 1))))
    assert "flagged" not in states(giant).values()
    do(giant, Undo())
    assert states(giant)[1, 1] == "flagged"
    assert cut_overlong_segments(work=giant.pair.work, actor=lead) == 0


def test_the_pieces_are_aligned_by_the_method_that_the_lead_chose(lead, giant):
    start_run(pair=giant.pair, actor=lead, settings=Settings(method="context-window", model=None))
    cut_overlong_segments(work=giant.pair.work, actor=lead)
    assert giant.pair.runs.unfinished().get().settings["method"] == "context-window"


def test_an_edit_that_was_under_way_during_the_cut_does_not_link_all_pieces(lead, giant):
    late = Link(ends(giant, (1, 1)))
    cut_overlong_segments(work=giant.pair.work, actor=lead)
    do(giant, late)
    assert set(states(giant)) == {(0, 0), (1, 1)}


def test_the_segments_of_a_running_study_are_not_cut(lead, giant):
    Segmentation.objects.filter(pk=giant.pair.b_id).update(frozen=True)
    with pytest.raises(Refused, match="study"):
        cut_overlong_segments(work=giant.pair.work, actor=lead)
    assert fresh(giant).pair.segment_count == 4


def test_a_new_work_that_is_too_long_to_align_is_kept_and_says_why(
    client, lead, project, monkeypatch
):
    monkeypatch.setattr(_limits, "MOST_SENTENCES", 2)
    sources = [source(texts.FIRST), source(texts.SECOND)]
    (pair,) = compare_sources(project=project, actor=lead, title="Long", sources=sources)
    client.force_login(lead)
    assert "too long to align" in client.get(pair.get_absolute_url()).text
    assert list(pair.runs.values_list("state", "attempt")) == [("failed", 0)]
    assert client.get(reverse("open-workbench", args=[pair.pk]), follow=True).status_code == 200


def test_aligning_too_much_again_is_refused_at_once(client, lead, pair, monkeypatch):
    monkeypatch.setattr(_limits, "MOST_CHARACTERS", 100)
    client.force_login(lead)
    chosen = {"method": "crossline", "model": "none", "distance": "cosine"}
    assert "too long to align" in client.post(reverse("align-again", args=[pair.pk]), chosen).text
    assert pair.runs.count() == 1


def test_a_job_that_runs_out_of_memory_says_so_and_is_not_tried_again(lead, pair):
    def exhausted(stage, done, total):
        raise MemoryError

    run = Run.objects.create(pair=pair, settings={"model": None})
    jobs.execute(Run, run.pk, progress=exhausted)
    run.refresh_from_db()
    assert (run.state, run.attempt) == ("failed", 1)
    assert "not enough memory" in run.error


def test_the_heat_map_of_a_huge_work_compares_few_segments_and_spans_them_all(
    client, lead, project, monkeypatch
):
    pair = make_pair(project, lead, texts.numbered(40), texts.numbered(60))
    propose(pair, [(0, 0)])
    compared, sumos = [], overview._sumos
    monkeypatch.setattr(overview, "_HEAT_FIELDS", 4)
    monkeypatch.setattr(overview, "_SEGMENTS_A_FIELD", 2)
    monkeypatch.setattr(overview, "_sumos", lambda a, b: compared.extend(a + b) or sumos(a, b))
    client.force_login(lead)
    (field,) = client.get(reverse("pair-heat", args=[pair.pk])).json()["figure"]["data"]
    assert (field["y"], field["x"], len(compared)) == ([1, 11, 21, 31], [1, 16, 31, 46], 16)
