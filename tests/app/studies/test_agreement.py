import csv
import io
import re

import pytest
from django.core.management import call_command
from django.urls import reverse
from sklearn.metrics import cohen_kappa_score

from annotations.layers.commands.linking import Mark
from annotations.models import Role
from annotations.studies import submitting
from tests import texts
from tests.building import anchor, do, make_pair, member
from tests.studying import OTHER_LINKS, annotate, assign, finish, measured


def page_of(client, lead, project):
    client.force_login(lead)
    return client.get(reverse("agreement", args=[project.pk])).content.decode()


def test_the_pages_kappa_can_be_recomputed_from_its_download(
    client, project, disputed, lead, annotator, colleague
):
    second = make_pair(project, lead, texts.FIRST, texts.SECOND)
    annotate(second, lead, colleague)
    annotate(second, lead, annotator, {(0, 2), (3, 1)})
    measured(project)
    page = page_of(client, lead, project)
    table = client.get(reverse("item-table", args=[project.pk, "sentence"])).content
    rows = list(csv.DictReader(io.StringIO(table.decode("utf-8-sig"))))
    a, b = (
        cohen_kappa_score(
            *([r[who] for r in rows if r["side"] == side] for who in ("first", "second"))
        )
        for side in "ab"
    )
    shown = [re.search(f'{name}">([-.0-9]+)<', page)[1] for name in ("kappa-a", "kappa-b", "kappa")]
    assert shown == [f"{figure:.3f}" for figure in (a, b, (a + b) / 2)]
    assert len(rows) == 22 and 0 < a < 1


def test_figures_are_pending_then_current_then_marked_as_stale(client, project, disputed, lead):
    assert "pending" in page_of(client, lead, project)
    measured(project)
    assert "Out of date" not in page_of(client, lead, project)
    submitting.reopen(assignment=disputed.assignments.first(), actor=lead)
    assert "Out of date" in page_of(client, lead, project)
    assert measured(project)["levels"] == []


def test_precompute_brings_the_figures_up_to_date(client, project, disputed, lead):
    for status in ("computed", "up to date"):
        out = io.StringIO()
        call_command("precompute", stdout=out)
        assert out.getvalue().splitlines()[-1] == f'{{"study": "Edition", "status": "{status}"}}'
    assert 'class="kappa"' in page_of(client, lead, project)


def test_undefined_agreement_shows_its_reason(client, project, pair, lead, annotator, colleague):
    for user in (annotator, colleague):
        annotate(pair, lead, user, set())
    measured(project)
    assert "cannot be told from chance" in page_of(client, lead, project)


def test_three_annotators_get_alpha_and_each_meets_the_machine(project, disputed, lead):
    annotate(disputed, lead, member(project, "third", Role.ANNOTATOR), shown=True)
    (level,) = measured(project)["levels"]
    assert len(level["annotators"]) == 3
    assert 0 < level["alpha"]["alpha"] < 1
    machine = {row["first"]: (row["link_f1"], row["shared_proposals"]) for row in level["machine"]}
    assert machine == {"annotator": (1, 0), "colleague": (0.8, 0), "third": (1, 1)}


def test_a_lacuna_is_no_item(project, pair, lead, annotator, colleague):
    annotate(pair, lead, colleague, OTHER_LINKS)
    layer = assign(pair, lead, annotator)
    do(layer, Mark([anchor(layer, "a", 2)], "lacuna"))
    finish(layer, texts.LINKS)
    assert measured(project)["levels"][0]["annotators"][0]["items"] == 10


def test_the_corpus_is_counted_as_in_the_papers_table(project, disputed):
    result = measured(project)
    corpus, (level,) = result["corpus"], result["levels"]
    words = len(f"{texts.FIRST} {texts.SECOND}".split())
    assert (corpus["documents"], corpus["sentences"], corpus["words"]) == (2, 11, words)
    assert corpus["edus"] > 11
    assert corpus["words_an_edu"] == pytest.approx(words / corpus["edus"])
    assert level["percent_not_aligned"] == pytest.approx(100 * 2 / 11)
