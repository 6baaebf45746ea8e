"""An exported table that was edited, on its way back into one's own links."""

import csv
import io

import pytest
from django.urls import reverse

from annotations.layers.commands.classifying import Classify
from annotations.layers.commands.linking import Link, Mark
from annotations.layers.commands.notes import Note
from annotations.layers.commands.undoing import Undo
from annotations.models import Layer
from annotations.works.pairs import shared_layer
from tests.app.test_layer_import import onto
from tests.building import anchor, do, ends, overlay_of, states

REPLACE = "replace mine there"


@pytest.fixture
def layer(pair, lead):
    return shared_layer(pair=pair, actor=lead)


@pytest.fixture(autouse=True)
def signed_in(client, lead):
    client.force_login(lead)


def edited(client, pair, edits):
    """Imports the pair's own table. `edits` has new cells by the number in `segment_a`."""
    exported = client.get(reverse("export", args=[pair.pk, "csv"])).content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(exported)))
    out = io.StringIO()
    writer = csv.DictWriter(out, list(rows[0]))
    writer.writeheader()
    writer.writerows(row | edits.get(row["segment_a"], {}) for row in rows)
    return onto(client, pair, out.getvalue().encode(), "layer", go_by="numbers").text


def take(client, **fields):
    url = reverse("take-over", args=[Layer.objects.get(kind="imported").pk])
    return client.post(url, fields, follow=True).text


def test_a_table_that_nobody_edited_raises_no_question(client, pair, layer):
    do(layer, Classify(ends(layer, (0, 2)), "expanded", ["Stil"], "Später"))
    do(layer, Mark([anchor(layer, "a", 2)], "lacuna"))
    do(layer, Note(anchor(layer, "b", 5), "Neu"))
    assert REPLACE not in edited(client, pair, {})
    assert "your own links: 0." in take(client, replace="")


def test_a_proposal_that_was_unlinked_in_the_table_is_rejected(client, pair, layer):
    edited(client, pair, {"1": {"status": "unlinked"}})
    take(client)
    assert states(layer)[0, 2] == "rejected"


def test_a_link_that_is_called_not_reviewed_is_not_rejected(client, pair, layer):
    do(layer, Link(ends(layer, (3, 0))))
    edited(client, pair, {"1": {"status": "not reviewed"}})
    take(client, replace="")
    assert states(layer)[0, 2] == "proposed"


@pytest.mark.parametrize(
    ("cells", "after", "state"),
    [
        ({"status": "unlinked"}, {(0, 2): "rejected"}, "open"),
        ({"status": "no-counterpart"}, {(0, 2): "rejected"}, "no-counterpart"),
        ({"segment_b": "2"}, {(0, 2): "rejected", (0, 1): "confirmed"}, "confirmed"),
    ],
)
def test_edits_replace_own_decisions_only_on_request(client, pair, layer, cells, after, state):
    do(layer, Link(ends(layer, (0, 2), (3, 0))))
    before = states(layer)
    assert "differs from your decisions at A\xa01" in edited(client, pair, {"1": cells})
    assert "Yours stay." in take(client)
    assert states(layer) == before
    assert REPLACE not in take(client, replace="")
    assert states(layer).items() >= (after | {(3, 0): "confirmed"}).items()
    assert overlay_of(layer).state(("a", 0)) == state
    do(layer, Undo())
    assert states(layer) == before


@pytest.mark.parametrize("first_kept", [False, True])
def test_an_edited_kind_and_note_replace_the_earlier_ones(client, pair, layer, first_kept):
    do(layer, Classify(ends(layer, (0, 2)), "expanded", ["Stil"], "Später"))
    do(layer, Note(anchor(layer, "a", 0), "Alt"))
    cells = {"editor_change": "spelling only", "note": "Früher", "note_a": "Neu"}
    edited(client, pair, {"1": cells})
    if first_kept:
        assert REPLACE in take(client)
    take(client, replace="")
    overlay = overlay_of(layer)
    assert overlay.remark([(0, 2)]) == {"change": "spelling", "labels": ("Stil",), "note": "Früher"}
    assert overlay.note(("a", 0)) == "Neu"
