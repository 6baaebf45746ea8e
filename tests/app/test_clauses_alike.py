"""The clauses of two languages are cut alike, and nobody's work is disturbed by that."""

import pytest
from django.urls import reverse

from alignment.aligning import Settings
from annotations import jobs
from annotations.layers.commands.boundaries import Merge, Split
from annotations.layers.commands.linking import Link
from annotations.layers.overlay import Overlay
from annotations.models import Pair, Run, Segmentation
from annotations.models.word_proposals import WordProposal
from annotations.refusals import Refused
from annotations.runs.requesting import start_run
from annotations.texts.segments import sides_of
from annotations.word_links import linking
from annotations.works.pairs import compare_versions, own_layer
from annotations.works.revising import plan_return, plan_upload, revise
from annotations.works.storing import add_versions, create_work
from tests.app.test_clauses import aligned, by_clauses, set_language
from tests.app.three import page_of, said
from tests.building import anchor, do, ends, source
from tests.studying import assign, imported

ENGLISH = "The old captain told the doctor that the engine was broken."
GERMAN = "Der alte Kapitän sagte dem Arzt, dass der Motor kaputt war."
ALIKE = "Der alte Kapitän sagte dem Arzt,", "dass der Motor kaputt war."


def translated(project, lead):
    return by_clauses(project, lead, source(ENGLISH, language="en"), source(GERMAN, language="de"))


def two_versions(project, lead, english=ENGLISH, german=GERMAN):
    sources = [source(english, language="en"), source(german)]
    return create_work(project=project, actor=lead, title="T", sources=sources).versions.all()


def align_again(client, pair, model, **chosen):
    usual = {"method": "crossline", "model": model, "distance": "cosine", "multiple": "on"}
    return client.post(reverse("align-again", args=[pair.pk]), usual | chosen)


def test_a_new_pair_is_cut_alike_and_a_lead_goes_back_and_forth(client, project, lead, real_model):
    pair = translated(project, lead)
    assert sides_of(pair)["b"].texts() == ALIKE
    assert list(Overlay(pair, None, pair.runs.get()).links()) == [(0, 0), (1, 1)]
    layer = own_layer(pair=pair, actor=lead)
    do(layer, Link(ends(layer, (1, 1))))
    client.force_login(lead)

    def after(**chosen):
        assert align_again(client, pair, real_model, **chosen).status_code == 302
        today = aligned(pair)
        states = [one.state for one in Overlay(today, layer, None).cells.values()]
        return sides_of(today)["b"].texts(), states

    assert after() == (ALIKE, ["confirmed"])
    assert after(cuts="own") == ((GERMAN,), ["flagged"])
    assert after() == ((GERMAN,), ["flagged"])
    assert after(cuts="alike") == (ALIKE, ["confirmed"])


@pytest.mark.parametrize("has_begun", [False, True])
def test_the_first_run_with_a_model_makes_up_for_it_unless_people_have_begun(
    client, request, project, lead, has_begun
):
    pair = translated(project, lead)
    client.force_login(lead)
    assert sides_of(pair)["b"].texts() == (GERMAN,)
    if has_begun:
        layer = own_layer(pair=pair, actor=lead)
        do(layer, Link(ends(layer, (0, 0))))

    request.getfixturevalue("real_model")
    start_run(pair=pair, actor=lead)
    assert sides_of(aligned(pair))["b"].texts() == ((GERMAN,) if has_begun else ALIKE)
    assert ("people had begun" in said(page_of(client, "pair", pair.pk))) == has_begun


def test_clauses_that_another_pair_uses_stay_and_the_translation_follows(project, lead, real_model):
    french = "Le vieux capitaine a dit au médecin que le moteur était cassé."
    texts = [(ENGLISH, "en"), (ENGLISH, "en"), (french, "fr")]
    sources = [source(text, language=language) for text, language in texts]
    a, b, c = create_work(project=project, actor=lead, title="T", sources=sources).versions.all()
    first = aligned(compare_versions(a=a, b=b, actor=lead, level="edu"))
    second = aligned(compare_versions(a=b, b=c, actor=lead, level="edu"))
    assert second.a.stamp == first.b.stamp
    assert sides_of(second)["b"].texts()[1] == "que le moteur était cassé."


def test_a_version_in_the_same_language_follows_clauses_cut_for_a_translation(
    project, lead, real_model
):
    german = translated(project, lead).b.version
    (second,) = add_versions(work=german.work, actor=lead, sources=[source(GERMAN)])
    pair = aligned(compare_versions(a=german, b=second, actor=lead, level="edu"))
    assert [side.texts() for side in sides_of(pair).values()] == [ALIKE, ALIKE]


def test_what_was_no_translation_after_all_gets_its_own_clauses_again(project, lead, real_model):
    pair = translated(project, lead)
    set_language(pair.a.version, lead, "de")
    assert sides_of(aligned(pair))["b"].texts() == (GERMAN,)


def test_splits_and_merges_outlast_cuts_that_agree_with_them(project, lead, real_model):
    pair = translated(project, lead)
    layer = own_layer(pair=pair, actor=lead)

    def german_after(*ways):
        for cuts in ways:
            start_run(pair=aligned(pair), actor=lead, cuts=cuts)
        return sides_of(aligned(pair))["b"].texts()

    do(layer, Merge(anchor(layer, "b", 0)))
    assert german_after("own", "alike") == (GERMAN,)
    do(layer, Split(("b", (GERMAN.index("dass"), len(GERMAN)))))
    assert german_after("own") == (GERMAN,)
    do(layer, Split(("b", (GERMAN.index("dass"), len(GERMAN)))))
    assert german_after("alike", "own") == ALIKE


def test_a_new_file_and_the_way_back_leave_the_cuts(project, lead, real_model):
    english, german = two_versions(project, lead, german=GERMAN.replace("alte", "junge"))
    revise(plan=plan_upload(lead, german, source(GERMAN)), actor=lead, number=1)
    pair = aligned(compare_versions(a=english, b=german, actor=lead, level="edu"))
    revise(plan=plan_return(lead, german, 2), actor=lead, number=2)
    assert sides_of(aligned(pair))["b"].texts()[1:] == ALIKE[1:]
    revise(plan=plan_upload(lead, german, source(GERMAN)), actor=lead, number=3)
    assert sides_of(aligned(pair))["b"].texts() == ALIKE


def test_a_bulk_import_is_cut_alike_and_a_mended_file_leaves_the_cuts(project, lead, real_model):
    for german in GERMAN.replace("alte", "allte"), GERMAN:
        files = {"x_a.txt": ENGLISH.encode(), "x_b.txt": german.encode()}
        imported(project, lead, files, level="edu")
        assert sides_of(aligned(Pair.objects.get()))["b"].texts()[1:] == ALIKE[1:]


def test_a_study_that_begins_before_the_run_keeps_its_clauses(client, project, lead, annotator):
    imported(project, lead, {"x_a.txt": ENGLISH.encode(), "x_b.txt": GERMAN.encode()}, level="edu")
    pair = Pair.objects.with_versions().get()
    assign(pair, lead, annotator)
    assert aligned(pair).revisions == pair.revisions
    client.force_login(lead)
    assert "since a study had begun" in said(page_of(client, "pair", pair.pk))


def test_a_long_cutting_steps_aside_and_goes_on_where_it_was(
    pair, project, lead, real_model, monkeypatch
):
    monkeypatch.setattr(linking, "_CHARACTERS_A_BATCH", 1)
    monkeypatch.setattr(jobs, "_SECONDS_A_REPORT", 0)
    monkeypatch.setattr(jobs, "_SECONDS_A_TURN", 0)
    a, b = two_versions(
        project,
        lead,
        f"{ENGLISH} We went home. The dog barked.",
        f"{GERMAN} Wir gingen heim. Der Hund bellte.",
    )
    book = compare_versions(a=a, b=b, actor=lead, level="edu")
    start_run(pair=pair, actor=lead)
    run = book.runs.get()
    jobs.execute(Run, run.pk)
    assert (book.runs.get().state, WordProposal.objects.linked().count()) == ("queued", 2)
    jobs.execute(Run, run.pk)
    assert book.runs.get().state == "done"
    assert sides_of(Pair.objects.with_versions().get(pk=book.pk))["b"].texts()[:2] == ALIKE


def test_cutting_anew_is_refused_with_its_cause(client, project, lead, annotator):
    pair = translated(project, lead)
    layer = own_layer(pair=pair, actor=lead)
    with pytest.raises(Refused, match="needs a language model"):
        start_run(pair=pair, actor=lead, settings=Settings(model=None), cuts="alike")
    with pytest.raises(Refused, match="cut for everybody"):
        start_run(pair=pair, actor=lead, guided_by=layer, cuts="own")
    Segmentation.objects.update(frozen=True)
    with pytest.raises(Refused, match="a study rests on"):
        start_run(pair=aligned(pair), actor=lead, cuts="own")
    assert not Run.objects.unfinished().exists()

    same = by_clauses(project, lead, source(GERMAN), source(GERMAN))
    with pytest.raises(Refused, match="two languages"):
        start_run(pair=same, actor=lead, cuts="own")
    for user, subject, is_offered in (
        (lead, pair, True),
        (lead, same, False),
        (annotator, pair, False),
    ):
        client.force_login(user)
        page = said(page_of(client, "align-again", subject.pk))
        assert ("Cut both languages alike" in page) == is_offered
