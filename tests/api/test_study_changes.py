import pytest

from annotations.models import Role
from tests.api.calling import Api, at, links
from tests.building import member
from tests.studying import rule_for_the_first


@pytest.fixture
def ruled(disputed, lead):
    return rule_for_the_first(disputed, lead)


def test_a_ruling_is_listed_taken_back_and_put_back_with_another_reason(api, ruled):
    pair = f"pairs/{ruled.pk}/"
    first = api.all(f"{pair}rulings/")[0]
    assert (first["a"], first["b"], first["annotator"]) == ([2], [4, 5], "annotator")
    assert first["decided"]["links"] == links((2, 4), (2, 5))
    before, ruling = api.get(f"{pair}gold/")["revision"], f"rulings/{first['id']}/"
    gold = api.post(f"{ruling}take-back/", revision=before)
    assert (gold["complete"], gold["doubts"]) == (False, ["1 dispute is open."])
    assert [one["reason"] for one in api.all(f"{pair}rulings/", ended=True)] == ["One was split"]
    api.post(f"{ruling}confirm/", revision=before, expect=409)
    assert api.post(f"{ruling}confirm/", revision=gold["revision"], reason="Two of one")["complete"]
    assert api.all(f"{pair}rulings/")[-1]["reason"] == "Two of one"


def test_a_departed_persons_pair_is_taken_out_put_back_and_handed_on(
    api, project, ruled, colleague
):
    home, third = f"projects/{project.pk}/", member(project, "third", Role.ANNOTATOR)

    def take_out(**more):
        (theirs,) = api.all(f"{home}assignments/", annotator="colleague")
        return api.post(f"assignments/{theirs['id']}/take-out/", **more)["touched"]

    api.ask("DELETE", f"members/{colleague.memberships.get().pk}/", expect=204)
    assert take_out(dry_run=True) == take_out()
    (withdrawal,) = api.all(f"{home}withdrawals/")
    api.post(f"withdrawals/{withdrawal['id']}/put-back/")
    assert "2 rulings stand." in take_out()[0]["effects"]
    api.post(f"{home}handovers/", annotator="colleague", successor="third")
    assert api.all(f"{home}withdrawals/")[0]["successor"] == "third"
    leaving = f"members/{third.memberships.get().pk}/"
    assert api.all(f"{leaving}consequences/") == api.patch(leaving, role="reader")["touched"] != []


def test_a_mended_boundary_shows_in_the_annotators_queue(api, project, ruled, annotator):
    mendings = f"pairs/{ruled.pk}/mendings/"
    split = {"action": "split", "segment": at("a1"), "before": "vom nördlichen"}
    told = api.post(mendings, dry_run=True, **split)
    assert api.post(mendings, revisions=told["revisions"], **split)["touched"] == told["touched"]
    (own,) = Api(annotator).all(f"projects/{project.pk}/assignments/")
    assert (own["recheck"], own["submitted_at"]) == ([at("a1"), at("a2")], None)
    api.post(mendings, action="merge", segment=at("a1"), revisions=told["revisions"], expect=409)
    api.post(mendings, action="merge", segment=at("a6"), expect=422)
    api.post(mendings, action="merge", segment=at("a1"))
    assert api.get(f"pairs/{ruled.pk}/gold/")["complete"]


def test_after_the_end_a_merge_and_a_correction_say_what_they_touch(api, project, ruled, layer):
    api.post(f"projects/{project.pk}/study/end/")
    assert "gold of Die Fähre" in api.edit(layer, "merge", segment=at("a4"))["notice"]
    assert api.all(f"projects/{project.pk}/study/pairs/")[0]["doubts"] == ["undecided"]
    version = f"versions/{ruled.a.version_id}/"
    fixed = api.post(f"{version}corrections/", revision=1, old="Kaffee", new="Tee")
    assert fixed["touched"] == api.all(f"{version}consequences/") != []
