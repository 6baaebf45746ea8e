"""Deciding on variants from a script."""

import pytest

from tests.api.calling import Api
from tests.app.deciding import LEMMAS, work_of


@pytest.fixture
def work(project, lead):
    return work_of(project, lead)


def seen(variant):
    return {"name": variant["name"], "state": variant["state"]}


def test_each_answer_names_the_variant_for_the_next_edit(api, work):
    path, second = f"works/{work.pk}/variants/", work.versions.get(siglum="B").pk
    variant, entries = api.all(path)[0], []
    for edit in (
        {"action": "join"},
        {"action": "divide", "after": 2},
        {"action": "move-boundary", "edge": "start", "by": -1},
        {"action": "move-boundary", "edge": "end", "by": -1, "version": second},
    ):
        variant = api.post(f"{path}edits/", variant=seen(variant), **edit)["variant"]
        entries.append(variant["entry"])
    assert entries == [
        "alte Mann ging heim] junge Knabe ging fort B",
        "alte Mann] junge Knabe B",
        "Der alte Mann] Der junge Knabe B",
        "Der alte Mann] Der junge B",
    ]
    for _ in entries:
        api.post(f"{path}edits/", action="undo")
    assert [one["lemma"] for one in api.all(path)] == LEMMAS
    assert api.post(f"{path}edits/", action="redo")["variant"]["entry"] == entries[0]


def test_a_stale_edit_is_409_a_repeated_one_is_harmless_and_an_impossible_one_says_why(
    api, annotator, work
):
    path = f"pairs/{work.pairs.first().pk}/variants/"
    variants = list(map(seen, api.all(path)[:2]))
    sent = {"action": "decide", "variants": variants, "category": "Stil", "key": "one"}
    assert api.post(f"{path}edits/", **sent) == api.post(f"{path}edits/", **sent)
    Api(annotator).post(f"{path}edits/", **sent, expect=409)
    assert len(api.all(path, category="Stil")) == 2
    sent = {"action": "divide", "variant": seen(api.all(path)[1]), "after": 1}
    assert "between two of its words" in api.post(f"{path}edits/", **sent, expect=422)["detail"]


def test_a_note_on_what_became_a_spelling_is_listed_and_can_be_forgotten(api, work):
    path, view = f"works/{work.pk}/variants/", {"ignore": ["spelling"]}
    variant = api.all(path, **view)[2]
    for edit in ({"action": "decide", "note": "Apokope"}, {"action": "spelling-everywhere"}):
        variant = api.post(f"{path}edits/", variants=[seen(variant)], **edit, **view)["variant"]
    (loose,) = api.all(f"{path}loose/", **view)
    assert (variant, loose["note"], loose["segment"]) == (None, "Apokope", 2)
    assert [one["text"] for one in loose["words"]] == ["hab", "habe"]
    api.post(f"{path}edits/", action="forget", decision=loose["id"], **view)
    assert api.all(f"{path}loose/", **view) == []
