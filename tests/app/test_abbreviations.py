"""A project's own abbreviations, for the texts that it has and for those that come."""

import pytest
from django.urls import reverse

from alignment.reading import read
from annotations import jobs
from annotations.layers.commands.linking import Link
from annotations.models import Project, Run, Segmentation
from annotations.people.accounts import create_project
from annotations.refusals import Stale
from annotations.texts.segments import segments_of
from annotations.works.abbreviations import set_abbreviations
from annotations.works.pairs import own_layer
from annotations.works.storing import Source, create_work
from tests.building import do, ends, fresh, make_pair, states
from tests.engine.reading.samples import tei

FIRST = "Am Ufer stand Hauptm. Berg und rauchte. Die Fähre kam spät. Niemand stieg aus."
SECOND = "Am Ufer stand der alte Berg und rauchte. Die Fähre kam spät. Niemand stieg aus."
WHOLE = "Am Ufer stand Hauptm. Berg und rauchte."


@pytest.fixture
def pair(project, lead):
    return make_pair(project, lead, FIRST, SECOND)


def sentences(pair):
    return list(segments_of(Segmentation.objects.get(pk=pair.a_id)).texts())


def send(client, project, words, **more):
    address = reverse("abbreviations", args=[project.pk])
    return client.post(address, {"abbreviations": words, **more}, follow=True).text


def test_a_lead_sees_what_a_list_changes_before_it_does(client, lead, project, pair):
    client.force_login(lead)
    assert "1 boundary goes." in send(client, project, "Hauptm, Fasz.")
    assert "1 boundary goes." in send(client, project, "Hauptm. Oberl.", confirmed="Hauptm. Fasz.")
    assert sentences(pair)[0] == "Am Ufer stand Hauptm."
    assert "are saved" in send(client, project, "Hauptm, Fasz.", confirmed="Hauptm. Fasz.")
    assert sentences(pair)[0] == WHOLE
    assert "1 boundary is added." in send(client, project, "")
    assert "are saved" in send(client, project, "", confirmed="")
    assert sentences(pair)[0] == "Am Ufer stand Hauptm."


def test_links_outlast_a_list_and_its_taking_back(lead, project, pair):
    layer = own_layer(pair=pair, actor=lead)
    do(layer, Link(ends(layer, (1, 0), (2, 1))))
    set_abbreviations(project=project, actor=lead, abbreviations=["Hauptm."])
    assert states(layer) == {(0, 0): "flagged", (1, 1): "confirmed"}
    set_abbreviations(project=project, actor=lead, abbreviations=[])
    assert states(layer) == {(1, 0): "confirmed", (2, 1): "confirmed"}
    jobs.execute(Run, fresh(layer).pair.runs.unfinished().latest("pk").pk)
    assert states(layer)[3, 2] == "proposed"


def test_later_texts_follow_the_list_but_not_those_of_another_project(lead, project):
    set_abbreviations(project=project, actor=lead, abbreviations=["Hauptm."])
    assert sentences(make_pair(project, lead, FIRST, SECOND))[0] == WHOLE
    other = create_project(actor=lead, name="Letters")
    assert sentences(make_pair(other, lead, FIRST, SECOND))[0] != WHOLE


def test_only_what_a_file_left_unmarked_is_joined(lead, project):
    body = "<p><s>Da kam Hauptm.</s> Berg ging.</p><p>Es kam Hauptm. Berg.</p>"
    marked = Source(reading=read(tei(body).encode(), "a.xml"), language="de")
    create_work(project=project, actor=lead, title="Die Fähre", sources=[marked])
    set_abbreviations(project=project, actor=lead, abbreviations=["Hauptm."])
    found = list(segments_of(Segmentation.objects.get()).texts())
    assert found == ["Da kam Hauptm.", "Berg ging.", "Es kam Hauptm. Berg."]


@pytest.mark.parametrize(("typed", "written"), [("डॉ", "डॉ"), ("Abbe\u0301", "Abbé")])
def test_an_abbreviation_may_end_in_an_accent_or_a_vowel_sign(
    client, lead, project, typed, written
):
    client.force_login(lead)
    send(client, project, "проф.")
    assert "are saved" in send(client, project, typed)
    project.refresh_from_db()
    whole = f"Da stand {written}. Berg am Ufer."
    assert sentences(make_pair(project, lead, whole, SECOND)) == [whole]


def test_the_segments_of_a_study_stay(client, lead, project, pair):
    Segmentation.objects.update(frozen=True)
    client.force_login(lead)
    assert "a study rests on" in send(client, project, "Hauptm.")
    send(client, project, "Hauptm.", confirmed="Hauptm.")
    assert Project.objects.get(pk=project.pk).abbreviations == ["Hauptm."]
    assert sentences(pair)[0] != WHOLE


def test_what_is_no_abbreviation_is_named_and_the_rest_is_not_lost(client, lead, project):
    client.force_login(lead)
    page = send(client, project, "Hauptm. 12. Fasz.")
    assert "“12.” is no abbreviation" in page
    assert "Hauptm. 12. Fasz." in page


def test_a_list_that_a_colleague_has_just_changed_is_not_overwritten(lead, project, pair):
    Project.objects.update(abbreviations=["Fasz."])
    with pytest.raises(Stale):
        set_abbreviations(project=project, actor=lead, abbreviations=["Hauptm."])
    assert sentences(pair)[0] != WHOLE


def test_a_page_opened_before_a_colleagues_change_does_not_undo_it(client, lead, project):
    client.force_login(lead)
    assert 'name="saved" value="Fasz."' in send(client, project, "Fasz.", saved="")
    assert "Somebody changed this" in send(client, project, "Hauptm.", saved="")
    assert Project.objects.get(pk=project.pk).abbreviations == ["Fasz."]
