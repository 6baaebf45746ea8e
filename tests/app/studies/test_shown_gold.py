"""Whoever is shown a gold learns whether it is complete."""

import pytest
from django.urls import reverse

from annotations.layers.commands.linking import Unlink
from annotations.layers.commands.undoing import Undo
from annotations.studies.submitting import reopen
from tests.api.calling import Api
from tests.building import anchor, do
from tests.studying import gold, settle

NOTICE = "is not complete. Links may be missing"


@pytest.fixture
def is_told(client, reader):
    def is_told(pair):
        client.force_login(reader)
        told = NOTICE in client.get(pair.get_absolute_url()).text
        assert Api(reader).get(f"pairs/{pair.pk}/")["gold_in_doubt"] == told
        return told

    return is_told


def test_each_page_that_shows_an_unfinished_gold_says_so(client, disputed, lead, reader):
    settle(disputed, lead, 0, 0)
    of_pair = ("pair", "pair-synopsis", "pair-overview", "choose-export")
    of_work = ("work-synopsis", "work-overview", "choose-work-export")
    both = [reverse(name, args=[disputed.pk]) for name in of_pair]
    both += [reverse(name, args=[disputed.work_id]) for name in of_work]
    own = {
        reader: [gold(disputed).get_absolute_url()],
        lead: [reverse(name, args=[disputed.pk]) for name in ("evaluation", "import-links")],
    }
    for user, urls in own.items():
        client.force_login(user)
        for url in both + urls:
            page = client.get(url).text
            assert page.count(NOTICE) == 1, url
            assert ("See what is open" in page) == (user == lead), url


def test_the_notice_comes_and_goes_with_the_doubt(settled, lead, is_told):
    assert not is_told(settled)
    do(gold(settled), Unlink([anchor(gold(settled), "a", 0)]), actor=lead)
    assert is_told(settled)
    do(gold(settled), Undo(), actor=lead)
    assert not is_told(settled)
    reopen(assignment=settled.assignments.first(), actor=lead)
    assert is_told(settled)


def test_nobody_hears_of_a_gold_that_they_are_not_shown(client, disputed, lead, annotator, is_told):
    assert not is_told(disputed)
    settle(disputed, lead, 0, 0)
    client.force_login(annotator)
    assert NOTICE not in client.get(disputed.get_absolute_url()).text
