from annotations.layers.commands.boundaries import Merge
from tests import texts
from tests.api.calling import ROOT, Api, at, links, schema
from tests.building import anchor, do, fresh, states


def linked(api, layer, **query):
    found = api.all(f"layers/{layer.pk}/links/", **query)
    return {(link["a"], link["b"]): link["state"] for link in found}


def segment(api, layer, name):
    return api.get(f"layers/{layer.pk}/segments/{name[0]}/{name[1:]}/")


def test_segments_are_named_by_the_numbers_on_screen(api, layer):
    assert linked(api, layer) == {(a + 1, b + 1): "proposed" for a, b in texts.LINKS}
    answer = api.edit(layer, "link", links=links((1, 4)), replacing=links((1, 3)))
    assert (states(layer)[0, 3], states(layer)[0, 2]) == ("confirmed", "rejected")
    assert (answer["revision"], answer["layer"]["decided"]) == (fresh(layer).token, 2)
    assert linked(api, layer, state="rejected") == {(1, 3): "rejected"}
    assert [one["number"] for one in segment(api, layer, "a1")["candidates"]] == [3, 4]
    assert "has 6" in api.edit(layer, "link", links=links((1, 7)), expect=422)["detail"]
    api.get(f"layers/{layer.pk}/segments/b/7/", expect=404)


def test_links_and_marks_are_made_in_one_step_unless_they_contradict(api, layer):
    edit = {"links": links((1, 3)), "segments": [at("a3"), at("b6")]}
    assert api.edit(layer, "link-and-mark", **edit)["layer"]["decided"] == 4
    assert api.edit(layer, "undo")["layer"]["decided"] == 0
    edit["segments"].append(at("b3"))
    assert "both be linked" in api.edit(layer, "link-and-mark", **edit, expect=422)["detail"]
    api.edit(layer, "link", links=links((1, 3)))
    api.edit(layer, "link-and-mark", links=links((2, 5)), segments=[at("b3")], expect=422)


def test_every_kind_of_decision_can_be_made_and_undone(api, layer):
    api.edit(layer, "reject", links=links((2, 5)))
    api.edit(layer, "classify", links=links((1, 3)), change="reworded", labels=["time"], note="!")
    assert "3 proposals" in api.edit(layer, "accept-above", score=0.5)["notice"]
    api.edit(layer, "mark", segments=[at("a3")], state="lacuna")
    api.edit(layer, "note", segment=at("b6"), text="New")
    api.edit(layer, "unlink", segments=[at("a5")])
    api.edit(layer, "mark-rest")
    first = api.all(f"layers/{layer.pk}/links/")[0]
    assert (first["change"], first["labels"], first["note"]) == ("reworded", ["time"], "!")
    assert [one["state"] for one in api.all(f"layers/{layer.pk}/segments/", side="a")] == [
        *("confirmed", "threshold", "lacuna", "threshold", "no-counterpart")
    ]
    (found,) = api.all(f"layers/{layer.pk}/segments/", q="QUITTUNGEN", state="no-counterpart")
    assert (found["side"], found["number"], found["note"]) == ("b", 6, "New")
    assert [p["text"] for p in segment(api, layer, "a1")["diff_b"] if p["changed"]] == ["sieben"]
    api.edit(layer, "undo")
    assert segment(api, layer, "a5")["state"] == "proposed"
    api.edit(layer, "redo")
    assert segment(api, layer, "a5")["state"] == "no-counterpart"


def test_a_segment_is_split_in_front_of_its_words(api, layer):
    def split(**where):
        return api.edit(layer, "split", segment=at("a2"), **where)

    assert "more than once" in split(before="e", expect=422)["detail"]
    assert "do not stand" in split(before="Niemand", expect=422)["detail"]
    split(offset=len(segment(api, layer, "a2")["text"]) + len(" Niemand "), expect=422)
    split(expect=400)
    assert split(before="und seine")["layer"]["segments"] == 12
    assert segment(api, layer, "a3")["text"].startswith("und seine Tochter")
    api.edit(layer, "merge", segment=at("a2"))
    split(offset=4)
    assert segment(api, layer, "a2")["text"] == "Der"


def test_an_edit_on_an_old_revision_gets_the_current_state_and_changes_nothing(api, layer):
    seen = layer.token
    do(layer, Merge(anchor(layer, "b", 0)))
    for cell in ((3, 5), (3, 6)):
        answer = api.edit(layer, "link", links=links(cell), revision=seen, expect=409)
        assert (answer["code"], answer["current"]["revision"]) == ("stale", fresh(layer).token)
    assert not layer.decisions.exists()


def test_an_edit_that_is_sent_again_is_made_once(api, layer):
    edit = {"segment": at("b5"), "revision": layer.token, "key": "once"}
    first = api.edit(layer, "merge", **edit)
    api.edit(layer, "merge", segment=at("b4"))
    again = api.edit(layer, "merge", **edit)
    assert (again["revision"], again["layer"]["segments"]) == (first["revision"], 9)
    assert again["layer"]["revision"] == fresh(layer).token != first["revision"]


def test_a_lead_reads_an_annotators_layer_and_cannot_change_it(api, pair, annotator):
    theirs = Api(annotator).post(f"pairs/{pair.pk}/layers/")
    assert theirs["may_edit"] and not api.get(f"layers/{theirs['id']}/")["may_edit"]
    api.edit(theirs["id"], "mark-rest", expect=403)


def test_a_correction_names_its_words_and_flags_their_link(api, layer):
    version = f"versions/{layer.pair.a.version_id}/"
    api.edit(layer, "link", links=links((1, 3)))

    def correct(**given):
        return api.post(f"{version}corrections/", **{"revision": 1} | given)

    assert "more than once" in correct(old="Fähr", new="Fehr", expect=422)["detail"]
    assert correct(old="Fähr", new="Fehr", sentence=1)["text"].startswith("Die Fehre legte")
    assert correct(old="Stahl", new="Eisen")["revision"] == 3
    assert correct(old="Die Fähre", new="Das Boot", expect=409)["current"]["revision"] == 3
    assert linked(api, layer)[1, 3] == "flagged"
    assert api.get(f"{version}text/", revision=1)["text"] == texts.FIRST
    assert [one["revision"] for one in api.all(f"{version}corrections/")] == [2, 3]


def test_the_reference_has_an_example_of_each_action_that_works(api, layer):
    body = schema()["paths"][f"{ROOT}layers/{{layer}}/edits/"]["post"]["requestBody"]
    examples = [one["value"] for one in body["content"]["application/json"]["examples"].values()]
    actions = schema()["components"]["schemas"]["EditRequest"]["discriminator"]["mapping"]
    assert [example["action"] for example in examples] == list(actions)
    for example in examples:
        if "remark" in example:
            example["remark"] = api.all(f"layers/{layer.pk}/remarks/")[0]["id"]
        api.edit(layer, example["action"], **example | {"revision": fresh(layer).token})
