from hashlib import sha256

from alignment.release import read_release
from annotations.models.evaluations import Evaluation
from annotations.models.studies import Release
from tests import texts
from tests.api.calling import Api, at, links
from tests.studying import carried_out, measured


def test_somebody_is_invited_assigned_and_removed(api, project, pair, outsider):
    home, theirs = f"projects/{project.pk}/", Api(outsider)
    assert (
        "no member"
        in api.post(f"{home}assignments/", annotators=["outsider"], expect=422)["detail"]
    )
    url = api.post(f"{home}invitations/", role="annotator")["url"]
    assert theirs.post("invitations/accept/", url=url)["role"] == "annotator"
    theirs.post("invitations/accept/", url=url, expect=422)
    plan = {"annotators": ["outsider", "lead"], "share": 100}
    assert api.post(f"{home}assignments/", **plan) == {"pairs": 1}

    (own,) = theirs.all(f"{home}assignments/", submitted=False)
    layer = f"layers/{own['layer']}/"
    assert theirs.all(f"{layer}links/") == theirs.all(f"pairs/{pair.pk}/runs/") == []
    assert "11 segments" in theirs.post(f"{layer}submit/", expect=422)["detail"]
    theirs.edit(own["layer"], "mark-rest")
    assert not theirs.post(f"{layer}submit/")["may_edit"]
    theirs.edit(own["layer"], "undo", expect=403)
    assert api.all(f"{home}assignments/", annotator="outsider")[0]["decided"] is None
    assert api.post(f"assignments/{own['id']}/reopen/")["submitted_at"] is None

    first, second = (f"members/{one['id']}/" for one in api.all(f"{home}members/"))
    api.patch(first, role="reader", expect=422)
    api.ask("DELETE", second, expect=204)
    theirs.get(layer, expect=404)


def test_changing_one_rule_keeps_the_others(api, project):
    api.patch(f"projects/{project.pk}/", guidelines="Be careful.", shapes="1:1")
    changed = api.patch(f"projects/{project.pk}/", name="Radio")
    assert [changed[n] for n in ("name", "guidelines", "shapes")] == ["Radio", "Be careful.", "1:1"]


def test_agreement_says_when_it_is_current_and_gives_its_items(api, project, disputed):
    agreement = f"projects/{project.pk}/agreement/"
    waiting = api.get(agreement)
    assert (waiting["job"]["state"], waiting["levels"]) == ("queued", [])
    stored = measured(project)["levels"][0]["annotators"][0]
    current = api.get(agreement)
    assert current["job"] is None
    assert current["levels"][0]["annotators"][0]["kappa"] == stored["kappa"] < 1
    assert api.all(f"{agreement}pairs/")[0]["disputes"] == 2
    assert len(api.get(f"{agreement}items/").splitlines()) == stored["items"] + 1


def test_rulings_lead_to_a_release(api, project, disputed, colleague):
    pair = f"pairs/{disputed.pk}/"
    revision = api.get(f"{pair}adjudication/")["revision"]
    split, cut = api.all(f"{pair}disputes/")
    assert [opinion["links"] for opinion in split["opinions"]] == [
        links((2, 4), (2, 5)),
        links((2, 4)),
    ]
    assert cut["opinions"][0]["no_counterpart"] == [at("a3"), at("b6")]

    def rule(number, **given):
        return api.post(f"{pair}disputes/{number}/ruling/", revision=revision, **given)

    rule(1, choice="layer", expect=400)
    rule(3, choice="neither", expect=404)
    now = rule(1, choice="layer", layer=split["opinions"][0]["layer"], reason="Coffee")
    assert rule(2, choice="neither", expect=409)["current"] == now
    Api(colleague).get(f"{pair}differences/", expect=422)
    revision = now["revision"]
    assert rule(2, choice="new", a=[3], b=[6])["undecided"] == 0
    assert [one["ruling"]["choice"] for one in api.all(f"{pair}disputes/")] == ["layer", "new"]
    (difference,) = Api(colleague).all(f"{pair}differences/")
    assert (difference["own"]["links"], difference["reasons"]) == (links((2, 4)), ["Coffee"])

    started = api.post(f"projects/{project.pk}/releases/", name="1.0", licence="CC0", expect=202)
    carried_out(Release.objects.get())
    file = api.get(f"releases/{started['id']}/file/")
    assert sha256(file).hexdigest() == api.get(f"releases/{started['id']}/")["checksum"]
    assert read_release(file).pairs[0].gold.links == texts.LINKS | {(2, 5)}


def test_an_evaluation_lists_what_a_method_missed(api, layer):
    evaluation = f"pairs/{layer.pair_id}/evaluation/"
    api.post(evaluation, expect=422)
    api.edit(layer, "link", links=links((1, 6)))
    assert api.post(evaluation)["job"]["state"] == "queued"
    carried_out(Evaluation.objects.get())
    done = api.get(evaluation)
    assert (done["measurements"][0]["missed"], done["is_stale"]) == (1, False)
    (mistake,) = api.all(f"{evaluation}measurements/1/mistakes/", kind="missed")
    assert (mistake["a"], mistake["text_b"]) == (1, "Quittungen gab es übrigens bloß montags.")
    api.edit(layer, "undo")
    assert api.get(evaluation)["is_stale"]
