"""Judges who come and go, tables of known paraphrases, and the filter for differing words."""

from importlib import import_module

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from annotations import jobs
from annotations.models import Layer, Membership, Role
from annotations.models.reuse import Finding, RecallTrial, ReuseMark
from annotations.people.team import set_role
from annotations.refusals import Refused
from annotations.reuse import searching
from annotations.reuse.judging import draw_sample, hand_in, mark, outcome_for, set_judges
from tests.building import member
from tests.reusing import COPY, add_lecture, searched

REORDERED = "Jeden Morgen um sechs Uhr legte die Fähre vom nördlichen Ufer ab."
WAITING = "is waiting for you to judge it"
HELD_UP = "is waiting for annotator, who cannot judge it now"
MIGRATION = import_module("annotations.migrations.0004_figures")


@pytest.fixture
def search(project, lead, pair):
    add_lecture(project, lead)
    return searched(project, lead)


@pytest.fixture
def sample(search, lead, annotator):
    return draw_sample(search=search, actor=lead, groupings=[], judges=[lead, annotator], seed=0)


@pytest.fixture
def successor(project):
    return member(project, "successor", Role.ANNOTATOR)


def judge(sample, user, *verdicts):
    """Marks as many findings as there are verdicts, and hands in if that is all of them."""
    own = sample.judges.get(user=user)
    for item, right in zip(sample.items, verdicts, strict=False):
        mark(judge=own, actor=user, finding_id=item, right=right)
    if len(verdicts) == len(sample.items):
        hand_in(judge=own, actor=user)


def result(sample, user):
    outcome = outcome_for(user, sample)
    return outcome.rows[0][2].right if outcome.is_final else None


def seen_by(client, user, route="home", *args):
    client.force_login(user)
    return client.get(reverse(route, args=args), follow=True).text


def test_a_judge_is_told_of_a_sample_until_handing_in(
    client, sample, project, annotator, successor
):
    pages = [["home"], ["studies"], ["queue", project.pk], ["reuse"]]
    pages.append(["reuse-search", sample.search_id])
    judge(sample, annotator, True)
    for page in pages:
        assert f"{WAITING}: 1 of 3 marked" in seen_by(client, annotator, *page), page
        assert WAITING not in seen_by(client, successor, *page)
    judge(sample, annotator, True, True, True)
    assert WAITING not in seen_by(client, annotator, "studies")


def test_archiving_a_search_calls_off_its_judges_until_it_is_restored(
    client, sample, lead, annotator
):
    for archived in (True, False):
        searching.set_archived(search=sample.search, actor=lead, archived=archived)
        assert (WAITING in seen_by(client, annotator, "studies")) != archived


def test_a_replaced_judge_keeps_their_marks_and_can_be_put_back(
    client, sample, lead, annotator, successor
):
    judge(sample, lead, True, True, True)
    judge(sample, annotator, False, False)
    stale_tab = sample.judges.get(user=annotator)
    set_judges(sample=sample, actor=lead, judges=[lead, successor])
    with pytest.raises(Refused, match="no longer a judge"):
        mark(judge=stale_tab, actor=annotator, finding_id=sample.items[2], right=True)
    assert WAITING not in seen_by(client, annotator, "studies")
    assert "Your marks are kept" in seen_by(client, annotator, "reuse-judge", sample.pk)
    assert f"{WAITING}: 0 of 3" in seen_by(client, successor, "studies")
    judge(sample, successor, True, True, False)
    assert result(sample, lead) == 2

    set_judges(sample=sample, actor=lead, judges=[lead, annotator])
    assert result(sample, lead) is None
    assert f"{WAITING}: 2 of 3" in seen_by(client, annotator, "studies")
    judge(sample, annotator, False, False, True)
    assert result(sample, lead) == 1
    assert ReuseMark.objects.count() == 9


@pytest.mark.parametrize("how", ["removed", "reader", "deactivated", "blind"])
def test_a_lead_is_told_of_a_judge_who_cannot_go_on_and_can_do_without_them(
    client, sample, project, pair, lead, annotator, how
):
    judge(sample, lead, True, True, False)
    judge(sample, annotator, False)
    assert HELD_UP not in seen_by(client, lead, "people", project.pk)
    if how == "blind":
        Layer.objects.create(pair=pair, annotator=annotator, shows_proposals=False)
    elif how == "deactivated":
        annotator.is_active = False
        annotator.save()
    else:
        role = None if how == "removed" else Role.READER
        set_role(membership=annotator.memberships.get(), actor=lead, role=role)
    assert WAITING not in seen_by(client, annotator, "studies")
    assert HELD_UP in seen_by(client, lead, "people", project.pk)
    client.post(reverse("reuse-judges", args=[sample.pk]), {"first": lead.pk})
    assert result(sample, lead) == 2
    assert HELD_UP not in seen_by(client, lead, "people", project.pk)
    with pytest.raises(Refused):
        set_judges(sample=sample, actor=lead, judges=[lead, annotator])


def test_a_judge_who_comes_back_goes_on_and_what_they_handed_in_outlasts_them(
    client, sample, project, lead, annotator
):
    judge(sample, annotator, False)
    set_role(membership=annotator.memberships.get(), actor=lead, role=None)
    back = Membership.objects.create(project=project, user=annotator, role=Role.ANNOTATOR)
    assert f"{WAITING}: 1 of 3" in seen_by(client, annotator, "studies")
    judge(sample, annotator, False, True, True)
    set_role(membership=back, actor=lead, role=None)
    judge(sample, lead, True, True, True)
    assert HELD_UP not in seen_by(client, lead, "studies")
    assert "This sample has its result" in seen_by(
        client, lead, "reuse-precision", sample.search_id
    )
    url = reverse("reuse-judges", args=[sample.pk])
    for second, right in (("", 3), (annotator.pk, 2)):
        client.post(url, {"first": lead.pk, "second": second})
        assert result(sample, lead) == right


def test_only_a_lead_changes_the_judges_and_only_for_two_different_members(
    client, sample, lead, annotator, reader, outsider
):
    url = reverse("reuse-judges", args=[sample.pk])
    for user, status in ((annotator, 403), (reader, 403), (outsider, 404)):
        client.force_login(user)
        assert client.post(url, {"first": lead.pk}).status_code == status
    client.force_login(lead)
    for second, cause in ((lead, "two different"), (reader, "must be"), (outsider, "must be")):
        assert cause in client.post(url, {"first": lead.pk, "second": second.pk}, follow=True).text
    assert not sample.judges.filter(replaced=True)


def test_a_repeated_row_counts_once_and_the_result_goes_on_saying_so(client, lead, search):
    close = "The keeper lit the lamp at dusk.", "At dusk the old keeper lit the great lamp."
    free = "Nobody came to the harbour that night.", "All evening long it stayed quite deserted."
    rows = [close, (*free, "ask Anna"), close, close[::-1]]
    table = "\n".join("\t".join(["1", *row]) for row in rows).encode()
    url = reverse("reuse-recall", args=[search.pk])
    client.force_login(lead)
    client.post(url, {"table": SimpleUploadedFile("known.tsv", table)})
    jobs.execute(RecallTrial, search.trials.get().pk)
    for page in (client.get(url).text, client.get(url).text):
        assert page.count("<strong>50%</strong>") == 4
        assert "in either order: 2. Each pair counts once." in page
        assert "out of date" not in page

    search.trials.update(known=[close, free, close[::-1]])
    waiting = search.trials.create(name="waiting.tsv", known=[close, close])
    MIGRATION.count_repeats(apps, None)
    assert "out of date: 1 repeated row was counted again" in client.get(url).text
    assert search.trials.get(pk=waiting.pk).counted_twice == 0


def test_words_differ_lists_reordered_sentences_but_no_copies_also_in_earlier_searches(
    client, project, lead
):
    def listed():
        page = client.get(search.get_absolute_url(), {"only": "reworded"})
        assert page.text.count("Same words, other order") == 2
        file = client.get(reverse("reuse-export", args=[search.pk, "jsonl"]), {"only": "reworded"})
        return [REORDERED in line for line in file.text.splitlines()]

    for text in (COPY, COPY.upper().replace(".", "!"), REORDERED):
        add_lecture(project, lead, text)
    search = searched(project, lead)
    client.force_login(lead)
    assert search.counts["pairs"] == 3
    assert listed() == [True, True]
    Finding.objects.update(words_differ=True)
    MIGRATION.mark_copies(apps, None)
    assert listed() == [True, True]
