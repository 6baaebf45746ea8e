"""An editor's own kind of change, labels and notes."""

import pytest
from lxml import html

from annotations.layers.commands.linking import Link
from annotations.layers.commands.undoing import Undo
from annotations.models import Layer
from annotations.works.pairs import shared_layer
from tests import texts
from tests.app.three import cells, page_of, row_with, said
from tests.building import do, ends, fresh, overlay_of, propose, states


@pytest.fixture
def layer(pair, lead):
    return shared_layer(pair=pair, actor=lead)


@pytest.fixture(autouse=True)
def signed_in(client, lead):
    client.force_login(lead)


class Dialog:
    def __init__(self, client, pair, words, **query):
        page = page_of(client, "pair-synopsis", pair.pk, **query)
        row = row_with(page, words)[0].getparent()
        self.client, self.url = client, row.xpath(".//@data-classify")[0]
        self.form = html.fromstring(client.get(self.url).text)

    def save(self, **fields):
        known = {name: value or "" for name, value in self.form.fields.items()}
        response = self.client.post(self.url, known | fields)
        if response.status_code == 200:
            self.form = html.fromstring(response.text)
        return response.status_code == 204


def test_classifying_a_proposal_says_that_it_confirms_and_is_one_undo_step(client, pair, layer):
    dialog = Dialog(client, pair, "Tochter")
    assert "Confirm the link and save" in said(dialog.form)
    assert dialog.save(change="expanded", labels="Stil; <b>Zensur</b>;", note="Warum?")
    assert states(layer)[1, 3] == states(layer)[1, 4] == "confirmed"
    [row] = cells(page_of(client, "pair-synopsis", pair.pk, label="<b>Zensur</b>"))
    assert "expanded (the editor’s choice)" in said(row[1])
    assert [said(note) for note in row[1].find_class("note")] == ["Warum?"]
    do(layer, Undo())
    assert set(states(layer).values()) == {"proposed"}


def test_a_confirmed_link_keeps_its_origin_and_can_get_the_machines_kind_back(client, pair, layer):
    do(layer, Link(ends(layer, (0, 2)), origin="screen"))
    assert Dialog(client, pair, "sechs").save(change="spelling")
    dialog = Dialog(client, pair, "sechs")
    assert dialog.form.fields["change"] == "spelling"
    assert "Confirm" not in said(dialog.form)
    assert dialog.save(change="")
    row = overlay_of(layer).cells[0, 2].row
    assert (row.origin, row.score) == ("screen", 0.9)
    assert overlay_of(layer).remark([(0, 2)])["change"] == ""


def test_a_kind_is_stored_in_the_pairs_own_direction(client, pair, layer):
    assert Dialog(client, pair, "sechs", base=pair.b.version_id).save(change="shortened")
    assert overlay_of(layer).remark([(0, 2)])["change"] == "expanded"


def test_a_note_on_a_cut_decides_nothing(client, pair, layer):
    assert Dialog(client, pair, "Eisgang").save(note="Vom Verlag gestrichen")
    [row] = cells(page_of(client, "pair-synopsis", pair.pk, noted="yes"))
    assert "Vom Verlag gestrichen" in said(row[0])
    assert fresh(layer).decided == 0


def test_after_an_edit_in_another_tab_the_note_is_kept_for_a_second_try(client, pair, layer):
    dialog = Dialog(client, pair, "sechs")
    do(layer, Link(ends(layer, (0, 2))))
    assert not dialog.save(note="Eine Stunde später")
    assert "changed meanwhile" in said(dialog.form)
    assert dialog.save()
    assert overlay_of(layer).remark([(0, 2)])["note"] == "Eine Stunde später"


def test_a_new_run_cannot_slip_another_link_under_the_open_form(client, pair, layer):
    dialog = Dialog(client, pair, "sechs")
    propose(pair, texts.LINKS - {(0, 2)} | {(2, 2)})
    assert not dialog.save(change="reworded")
    assert set(states(layer).values()) == {"proposed"}


def test_readers_see_the_leads_notes_and_cannot_edit(client, pair, reader):
    dialog = Dialog(client, pair, "sechs")
    assert dialog.save(note="Fahrplan")
    client.force_login(reader)
    page = page_of(client, "pair-synopsis", pair.pk)
    assert "Fahrplan" in said(page)
    assert not page.xpath("//@data-classify")
    assert client.post(dialog.url).status_code == 403


def test_a_lead_who_sees_the_gold_edits_the_gold(client, pair, layer):
    gold = Layer.objects.create(pair=pair, kind=Layer.Kind.GOLD)
    assert "those of the gold" in said(page_of(client, "pair-synopsis", pair.pk))
    assert Dialog(client, pair, "sechs").save(note="Fahrplan")
    assert overlay_of(gold).remark([(0, 2)])["note"] == "Fahrplan"
    assert fresh(layer).revision == 0
