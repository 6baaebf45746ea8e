"""A project's spellings and categories."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from annotations.people.accounts import create_project
from annotations.refusals import Refused, Stale
from annotations.synopsis.comparison import Comparison, ViewChoices
from annotations.variants.categories import categories_of, category_named, rename_category
from annotations.variants.spellings import (
    change_equivalences,
    equivalences_of,
    last_change,
    suggestions_for,
    take_back_change,
)
from tests.building import make_pair, propose

FIRST = "Ich hab die Fähre gesehn. Ich hab den Kahn zur Jahrszeit gekauft."
SECOND = "Ich habe die Fähre gesehen. Ich habe den Nachen zur Jahreszeit gekauft."


def aligned(project, lead):
    pair = make_pair(project, lead, FIRST, SECOND)
    propose(pair, [(0, 0), (1, 1)])
    return pair


@pytest.fixture
def pair(project, lead):
    return aligned(project, lead)


def compared(user, pair):
    return Comparison(user, pair, ViewChoices(ignore=["spelling"]))


def left(user, pair):
    return [variant.lemma for variant in compared(user, pair).variants]


def listed(project):
    return sorted(equivalences_of(project).values_list("one", "other"))


def send(client, project, **sent):
    return client.post(reverse("spellings", args=[project.pk]), sent, follow=True)


def undo(project, user):
    take_back_change(project=project, actor=user, key=last_change(project, user).pk)


def test_a_spelling_holds_in_all_works_of_its_project_and_in_no_other(lead, project, pair):
    second = aligned(project, lead)
    foreign = aligned(create_project(actor=lead, name="Another"), lead)
    assert left(lead, second) == ["hab", "gesehn", "hab", "Kahn", "Jahrszeit"]
    change_equivalences(project=project, actor=lead, add=[("Habe", "Hab")])
    assert left(lead, pair) == left(lead, second) == ["gesehn", "Kahn", "Jahrszeit"]
    assert left(lead, foreign).count("hab") == 2


def test_what_was_listed_or_declined_is_suggested_again_only_after_an_undo(lead, project, pair):
    def suggested():
        return [one.spellings[0] for one in suggestions_for(compared(lead, pair))]

    assert suggested() == ["hab", "gesehn", "Jahrszeit"]
    both = {"add": [("hab", "habe")], "decline": [("gesehen", "gesehn")]}
    change_equivalences(project=project, actor=lead, **both)
    assert suggested() == ["Jahrszeit"]
    assert "gesehn" in left(lead, pair)
    undo(project, lead)
    assert suggested() == ["hab", "gesehn", "Jahrszeit"]
    undo(project, lead)
    assert suggested() == ["Jahrszeit"]


def test_an_undo_leaves_what_a_colleague_has_changed_since(lead, annotator, project):
    rows = change_equivalences(project=project, actor=lead, add=[("hab", "habe", "hebbe")])
    first = last_change(project, lead)
    change_equivalences(project=project, actor=annotator, remove=[rows[0].pk])
    undo(project, annotator)
    undo(project, lead)
    assert listed(project) == [("hab", "habe")]
    with pytest.raises(Stale):
        take_back_change(project=project, actor=lead, key=first.pk)


def test_an_edited_entry_comes_back_whole(client, lead, project):
    (row,) = change_equivalences(project=project, actor=lead, add=[("hab", "hebe")])
    client.force_login(lead)
    send(client, project, one="hab", other="habe", remove=row.pk)
    assert listed(project) == [("hab", "habe")]
    send(client, project, take_back=last_change(project, lead).pk)
    assert listed(project) == [("hab", "hebe")]


def test_a_refused_entry_is_named_and_stays_in_its_fields(client, lead, project):
    (row,) = change_equivalences(project=project, actor=lead, add=[("hab", "habe")])
    client.force_login(lead)
    page = send(client, project, one="<b>so</b> ist es", other="so", remove=row.pk).text
    assert "cannot be listed" in page
    assert 'value="&lt;b&gt;so&lt;/b&gt; ist es"' in page
    assert f'name="remove" value="{row.pk}">\n' in page
    assert listed(project) == [("hab", "habe")]


def test_a_list_goes_to_another_project_and_can_be_imported_twice(client, lead, project):
    entries = [("mir’s", "mir es"), ("to-day", "this day"), ("ſeyn", "sein")]
    change_equivalences(project=project, actor=lead, add=entries)
    client.force_login(lead)
    content = client.get(reverse("export-spellings", args=[project.pk])).content
    other = create_project(actor=lead, name="Another")
    assert "3 listed." in send(client, other, file=SimpleUploadedFile("a.csv", content)).text
    assert "has this already" in send(client, other, file=SimpleUploadedFile("a.csv", content)).text
    assert listed(other) == entries


def test_a_category_has_one_name_whatever_its_case(client, lead, project):
    style = category_named(project=project, actor=lead, name=" Stil ")
    assert category_named(project=project, actor=lead, name="STIL") == style
    misprint = category_named(project=project, actor=lead, name="Druckfehler")
    with pytest.raises(Refused):
        rename_category(category=misprint, actor=lead, name="stil")
    client.force_login(lead)
    client.post(reverse("change-category", args=[style.pk]), {"name": "Stil", "active": ""})
    assert list(categories_of(project)) == [misprint]
    category_named(project=project, actor=lead, name="stil")
    assert [one.name for one in categories_of(project)] == ["Stil", "Druckfehler"]
