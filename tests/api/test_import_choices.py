from annotations.layers.commands.linking import Reject
from annotations.models import Layer, Version
from annotations.texts.segments import sides_of
from tests.building import do, ends, states


def test_an_import_never_stops_to_ask_and_takes_the_answer_as_a_field(api, pair):
    a, b = (side.texts() for side in sides_of(pair).values())
    rows = ["segment_a\ttext_a\tsegment_b\ttext_b", f"1\t{a[0]}\t2\t{b[0]}"]
    sent = {"file": {"edited.tsv": "\n".join(rows).encode()}, "kind": "layer", "confirmed": True}
    for choice, cell in (({}, (0, 0)), ({"go_by": "numbers"}, (0, 1))):
        answer = api.post(f"pairs/{pair.pk}/imports/", **sent, **choice)
        assert "different segments: 2" in answer["notices"][0]
        assert list(states(Layer.objects.get(pk=answer["layer"]))) == [cell]


def test_a_new_work_takes_vecalign_s_first_text(api, project):
    files = {"links": b"[0]:[1]\n[1]:[]", "x.txt": b"aa\nbb", "y.txt": b"cc\ndd"}
    api.post(f"projects/{project.pk}/work-imports/", file=files, first="y.txt")
    assert [version.siglum for version in Version.objects.all()] == ["y", "x"]


def test_an_imported_layer_replaces_own_decisions_on_request(api, pair, layer):
    do(layer, Reject(ends(layer, (0, 2))))
    file = {"a.align": b"[0]:[2]\n"}
    made = api.post(f"pairs/{pair.pk}/imports/", file=file, kind="layer", confirmed=True)
    url = f"layers/{made['layer']}/take-over/"
    assert "differs from your decisions at A\xa01, B\xa03" in api.post(url)["notice"]
    api.post(url, replace=True)
    assert states(layer)[0, 2] == "confirmed"
