"""The clauses of two languages are cut alike, and nobody's work is disturbed by that."""

import pytest
from django.urls import reverse

from alignment.aligning import Settings
from annotations.layers.commands.linking import Link
from annotations.layers.overlay import Overlay
from annotations.models import Run, Segmentation
from annotations.refusals import Refused
from annotations.runs.requesting import start_run
from annotations.texts.segments import sides_of
from annotations.works.pairs import compare_versions, own_layer
from annotations.works.storing import create_work
from tests.app.test_clauses import aligned, by_clauses
from tests.app.three import page_of, said
from tests.building import do, ends, source

ENGLISH = "The old captain told the doctor that the engine was broken."
GERMAN = "Der alte Kapitän sagte dem Arzt, dass der Motor kaputt war."
ALIKE = "Der alte Kapitän sagte dem Arzt,", "dass der Motor kaputt war."


def translated(project, lead):
    return by_clauses(project, lead, source(ENGLISH, language="en"), source(GERMAN, language="de"))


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
