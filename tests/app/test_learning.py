"""A lead has the aligner learn the project's manner."""

from dataclasses import replace

import pytest
from django.urls import reverse

from alignment.aligning import Settings
from annotations import jobs
from annotations.layers.commands.linking import AcceptAbove, Link, Reject
from annotations.learning import requesting
from annotations.learning.checked import stocks_of
from annotations.learning.realigning import pairs_behind
from annotations.models import Decision, Role, Run, Version
from annotations.models.lessons import Learning, StoredLesson
from annotations.refusals import Refused
from annotations.runs.lessons import chosen
from annotations.runs.requesting import align_as_before, start_run
from annotations.studies.setting_up import end_study
from annotations.terms import notices_of
from annotations.works.archiving import set_archived
from annotations.works.pairs import layer_to_edit, own_layer
from tests import texts
from tests.api.calling import Api
from tests.building import do, ends, make_pair, member, states
from tests.studying import OTHER_LINKS, annotate, carried_out
from tests.teaching import aligned, checked_pair, lesson, strict_pair, teach, work_off_runs


def counted(project):
    return [(one.level, one.languages, one.pairs, one.links) for one in stocks_of(project.pk)]


def checked_in(pair):
    (stock,) = stocks_of(pair.work.project_id)
    return stock.checked[pair]


def test_a_lead_learns_switches_on_and_off_and_keeps_every_decision(
    client, project, lead, annotator
):
    def press(name):
        return " ".join(client.post(reverse(name, args=[project.pk]), follow=True).text.split())

    client.force_login(lead)
    assert "Too few links are checked" in press("start-learning")
    assert "Learn first" in press("use-lessons")
    for seed in range(4):
        checked_pair(project, lead, seed)
    pair, links = strict_pair(project, lead, 9)
    aligned(pair, lead)
    layer = layer_to_edit(pair=pair, actor=lead)
    do(layer, Link(ends(layer, (1, 1))), lead)
    do(layer, Reject(ends(layer, (2, 2))), lead)
    before, decisions = states(layer), list(Decision.objects.order_by("pk").values())
    assert set(before) > links

    assert "Waiting for its turn" in press("start-learning")
    assert carried_out(Learning.objects.get()).state == "done"
    page = client.get(reverse("learning", args=[project.pk])).text
    assert "fewer mistakes" in page and "Learning is switched off" in page
    assert "1 pair has proposals that do not use" in press("use-lessons")
    assert states(layer) == before
    assert "1 pair is being aligned" in press("align-pairs")
    work_off_runs()
    assert set(states(layer)) == links
    assert (states(layer)[1, 1], states(layer)[2, 2]) == ("confirmed", "rejected")
    assert "learned from checked links" in client.get(pair.get_absolute_url()).text
    assert not pairs_behind(project)

    assert "1 pair still has proposals that used" in press("stop-lessons")
    press("align-pairs")
    work_off_runs()
    assert states(layer) == before
    assert list(Decision.objects.order_by("pk").values()) == decisions
    news = Api(annotator).all(f"projects/{project.pk}/news/")
    told = {deed["kind"] for entry in news if not entry["work"] for deed in entry["deeds"]}
    assert told == {"learning-on", "learning-off", "align"}


def test_only_what_people_decided_and_nobody_disputes_is_checked(pair, project, lead, annotator):
    mine, theirs = layer_to_edit(pair=pair, actor=lead), own_layer(pair=pair, actor=annotator)
    do(mine, AcceptAbove(0.5), lead)
    assert counted(project) == []
    do(mine, Link(ends(mine, (0, 2), (3, 0), (4, 1))), lead)
    do(theirs, Link(ends(theirs, (0, 2), (2, 5), (3, 3))))
    do(theirs, Reject(ends(theirs, (4, 1), (1, 4))))
    checked = checked_in(pair)
    assert checked.annotation.links == {(0, 2), (2, 5)}
    assert (checked.annotation.decided_a, checked.annotation.decided_b) == ({0, 2}, {2, 5})
    assert checked.rejected == {(1, 4)}
    set_archived(work=pair.work, actor=lead, archived=True)
    assert counted(project) == []


def test_a_study_teaches_its_gold_once_it_has_ended(client, pair, project, lead, annotator):
    checked_pair(project, lead, 0, count=9)
    annotate(pair, lead, annotator)
    annotate(pair, lead, member(project, "colleague", Role.ANNOTATOR), OTHER_LINKS)
    assert counted(project) == []
    with pytest.raises(Refused, match="while a study is running"):
        requesting.start_learning(project=project, actor=lead)
    end_study(project=project, actor=lead)
    assert checked_in(pair).annotation.links == texts.LINKS - {(1, 3), (1, 4)}


def test_each_kind_of_pair_has_a_lesson_of_its_own(project, lead):
    teach(project, lead)
    german, translated = (checked_pair(project, lead, seed, count=9) for seed in (0, 1))
    Version.objects.filter(pk=translated.a.version_id).update(language="en")
    assert sorted(counted(project)) == [("sentence", "de", 1, 6), ("sentence", "de en", 1, 6)]
    assert aligned(german, lead).lesson == lesson().name
    run = aligned(translated, lead)
    assert (run.lesson, run.notices) == ("", [])
    assert (
        aligned(german, lead, settings=Settings(method="context-window", model=None)).lesson == ""
    )
    lessons = [replace(lesson(), model="other"), lesson()]
    assert chosen(lessons, run) == lesson()
    assert chosen(lessons, Run(settings=run.settings | {"model": "other"})) == lessons[0]
    assert chosen(lessons, Run(settings=run.settings, is_draft=True)) is None


def test_a_pair_that_is_aligned_without_the_lesson_stays_so(client, project, lead):
    teach(project, lead)
    pair, _links = strict_pair(project, lead, 9)
    client.force_login(lead)
    address = reverse("align-again", args=[pair.pk])
    assert client.get(address).context["form"]["use_lesson"].value() is True
    client.post(address, {"method": "crossline", "model": "none", "distance": "cosine"})
    work_off_runs()
    assert not pairs_behind(project)
    align_as_before(pair=pair, actor=lead)
    work_off_runs()
    requesting.switch_lessons(project=project, actor=lead, on=False)
    client.post(address, {"method": "crossline", "model": "none", "distance": "cosine"})
    requesting.switch_lessons(project=project, actor=lead, on=True)
    work_off_runs()
    assert [(run.state, run.lesson) for run in pair.runs.all()] == [("done", "")] * 3


def test_a_run_takes_the_switch_as_it_stands_when_it_finishes(project, lead):
    teach(project, lead)
    pair, _links = strict_pair(project, lead, 9)
    run = start_run(pair=pair, actor=lead)

    def switch_off(*_step):
        requesting.switch_lessons(project=project, actor=lead, on=False)

    jobs.execute(Run, run.pk, progress=switch_off)
    work_off_runs()
    run.refresh_from_db()
    assert (run.state, run.attempt, run.lesson) == ("done", 2, "")


@pytest.mark.parametrize("change", [{"aligner": "earlier"}, {"model": "retired"}])
def test_an_outdated_lesson_is_left_aside_and_says_so(client, project, lead, change):
    teach(project, lead, **change)
    run = aligned(strict_pair(project, lead, 9)[0], lead)
    assert run.lesson == "" and "What was learned is not used" in notices_of(run)[0]
    client.force_login(lead)
    page = client.get(reverse("learning", args=[project.pk])).text
    assert "is not used. Learn again." in page and "fewer mistakes" not in page
    assert not pairs_behind(project)


@pytest.mark.parametrize(("after", "is_slight"), [(0.81, True), (0.83, False)])
def test_a_gain_of_a_few_links_is_not_taken_for_sure(client, project, lead, after, is_slight):
    teach(project, lead, links=120, f1_without=0.8, f1_with=after)
    client.force_login(lead)
    page = client.get(reverse("learning", args=[project.pk])).text
    assert ("may be chance" in page) == is_slight
    assert "which words" not in page


def test_a_lesson_that_is_only_a_glossary_is_shown_and_used(client, project, lead):
    teach(project, lead, correction=[], glossary=[[1, 2]])
    client.force_login(lead)
    assert "which words of one version" in client.get(reverse("learning", args=[project.pk])).text
    assert aligned(strict_pair(project, lead, 9)[0], lead).lesson
    assert not pairs_behind(project)


def test_an_unlike_pair_says_so_without_a_warning(client, project, lead):
    teach(project, lead)
    text = " ".join(f"Nummer {n} fehlt." for n in range(30))
    pair = make_pair(project, lead, text, text)
    assert aligned(pair, lead).lesson
    client.force_login(lead)
    page = client.get(pair.get_absolute_url()).text
    assert "unlike the checked ones" in page and "notice warning" not in page


def test_a_program_learns_again_and_the_earlier_lesson_holds_until_then(project, lead):
    teach(project, lead, aligner="earlier")
    for seed in range(2):
        checked_pair(project, lead, seed)
    api, path = Api(lead), f"projects/{project.pk}/learning/"
    api.post(path, expect=202)
    stopped = api.post(path + "cancel/")
    assert (stopped["job"]["state"], stopped["lessons"][0]["is_outdated"]) == ("cancelled", True)
    carried_out(Learning.objects.get(pk=api.post(path)["job"]["id"]))
    standing = api.get(path)
    assert standing["checked"] == [
        {"level": "sentence", "languages": ["de"], "pairs": 2, "links": 60, "is_enough": True}
    ]
    (learned,) = standing["lessons"]
    assert learned["f1_with"] > learned["f1_without"] and not learned["is_outdated"]
    assert (Learning.objects.count(), StoredLesson.objects.count()) == (1, 1)
    pair, _links = strict_pair(project, lead, 9)
    for used, name in ((True, learned["name"]), (False, "")):
        run = api.post(f"pairs/{pair.pk}/runs/", use_lesson=used)
        work_off_runs()
        assert api.get(f"runs/{run['id']}/")["lesson"] == name
    assert api.patch(path, is_on=False)["is_on"] is False
