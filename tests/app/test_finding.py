"""Every search takes a word in any of its forms, whichever the database."""

import pytest

from annotations.forms.studies import JoinForm
from annotations.layers.commands.linking import Link
from annotations.models import User, Work
from annotations.works.finding import with_title
from annotations.works.pairs import own_layer
from tests import texts
from tests.api.calling import Api
from tests.building import do, ends, make_pair

TITLE = "Über das Vorläufige: Größe, Λόγος, Cafe\u0301"
FORMS = ["über", "ÜBER  DAS", "u\u0308ber", "vorlaͤufige", "GRÖSSE", "ΛΌΓΟΣ", "café"]


def test_a_work_is_found_by_its_title_in_every_list(client, project, lead):
    for title in (TITLE, "Uberto"):
        pair = make_pair(project, lead, texts.FIRST, texts.SECOND, title)
        layer = own_layer(pair=pair, actor=lead)
        do(layer, Link(ends(layer, (0, 0))))
    User.objects.update(is_superuser=True)
    client.force_login(lead)
    api = Api(lead)
    for query in FORMS:
        for url in ("/", f"/projects/{project.pk}/study/", "/admin/annotations/change/"):
            shown = client.get(url, {"q": query}).text
            assert TITLE in shown and "Uberto" not in shown, (url, query)
        assert [one["title"] for one in api.all(f"projects/{project.pk}/works/", q=query)] == [
            TITLE
        ]
    assert api.all(f"projects/{project.pk}/works/", q="%") == []


def test_a_search_may_find_several_works(project):
    works = [Work.objects.create(project=project, title=title) for title in ("Öl", "Ol", "Köln")]
    assert set(with_title(Work.objects.all(), "öl")) == {works[0], works[2]}


@pytest.mark.parametrize(
    ("name", "is_free"), [("özlem", False), ("O\u0308ZLEM", False), ("Ozlem", True)]
)
def test_nobody_joins_under_a_name_that_differs_from_another_only_in_case(db, name, is_free):
    User.objects.create(username="Özlem")
    form = JoinForm({"username": name, "password1": "a long ferry", "password2": "a long ferry"})
    assert form.errors == (
        {} if is_free else {"username": ["A user with that username already exists."]}
    )
