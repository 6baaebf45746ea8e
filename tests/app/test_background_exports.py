"""Long exports, which a worker writes while their maker does something else."""

from dataclasses import asdict
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from lxml import etree, html

from alignment.aligning import Settings
from alignment.exchange import FORMATS, _view, _xlsx
from annotations import jobs
from annotations.exports import background
from annotations.exports.snapshots import packed, unpacked
from annotations.installation.backups import restore_backup, write_backup
from annotations.layers.commands.linking import Link, Mark
from annotations.layers.commands.notes import Note
from annotations.models import Membership, Role, Run, Work
from annotations.models.exports import Export, ExportContent
from annotations.runs.requesting import start_run
from annotations.synopsis.comparison import Comparison, ViewChoices
from annotations.texts.corrections import correct_text
from annotations.variants.editing import decide
from annotations.variants.names import name_of, state_of
from annotations.works.deleting import delete_work
from tests import texts
from tests.api.calling import Api
from tests.app.three import add_third, page_of, said
from tests.building import anchor, do, ends
from tests.exporting import started
from tests.studying import assign, carried_out


@pytest.fixture(autouse=True)
def signed_in(client, lead):
    client.force_login(lead)


def ask(client, pair, format, query=""):
    response = client.post(reverse("work-export", args=[pair.work_id, format]) + query)
    return Export.objects.get(pk=response["Location"].split("/")[-2])


def fetch(client, export):
    return client.get(reverse("export-file", args=[export.pk]), follow=True)


def test_only_a_long_work_is_exported_in_the_background(client, pair, monkeypatch):
    assert not page_of(client, "choose-export", pair.pk).xpath("//*[@formaction]")
    monkeypatch.setattr(background, "LONG", 100)
    page = page_of(client, "choose-export", pair.pk, ignore="case")
    addresses = page.xpath("//*[@form='long-export']/@formaction")
    assert len(addresses) == sum(not one.needs_sources for one in FORMATS.values())
    assert all(address.endswith("?ignore=case") for address in addresses)


@pytest.mark.parametrize("format", ["html", "jsonl", "tei-parallel", "svg"])
def test_the_file_is_what_was_asked_for_whatever_happens_next(client, pair, layer, lead, format):
    third = add_third(pair, lead)
    do(layer, Note(anchor(layer, "a", 1), "Früher"))
    client.post(reverse("set-language"), {"language": "de"})
    query = f"?lead={third.b.version_id}&ignore=spelling"
    at_once = client.get(reverse("work-export", args=[pair.work_id, format]) + query)
    export = ask(client, pair, format, query)

    client.post(reverse("set-language"), {"language": "en"})
    do(layer, Link(ends(layer, (2, 5))))
    content = texts.FIRST.replace("sechs", "fünf")
    correct_text(version=pair.a.version, actor=lead, number=1, content=content)
    page_of(client, "choose-work-export", pair.work_id)
    later = fetch(client, carried_out(export))
    assert later.content == at_once.content
    assert later["Content-Disposition"] == at_once["Content-Disposition"]
    assert format != "html" or b'<html lang="de">' in later.content


def test_a_snapshot_keeps_all_of_an_edition(pair, layer, lead):
    add_third(pair, lead)
    do(layer, Note(anchor(layer, "b", 1), "On the version that is hidden next"))
    do(layer, Mark([anchor(layer, "a", 2)], "lacuna"))
    for hidden in (0, 1):
        keys = [version.pk for n, version in enumerate(pair.work.versions.all()) if n != hidden]
        edition = Comparison(lead, pair.work, ViewChoices(versions=keys)).edition
        assert repr(unpacked(packed(edition))) == repr(edition)


def test_an_export_is_found_again_and_asking_twice_makes_one(client, pair, layer):
    export = ask(client, pair, "docx")
    assert ask(client, pair, "docx") == export
    assert "waiting for its turn" in fetch(client, export).text
    carried_out(export)
    [address] = page_of(client, "choose-work-export", pair.work_id).xpath(
        "//*[@id='exports']//a/@href"
    )
    assert "http-equiv" not in client.get(address).text
    assert "http-equiv" in client.get(address, headers={"HX-Request": "true"}).text
    again = client.post(reverse("work-export", args=[pair.work_id, "docx"]), follow=True)
    assert again.content == fetch(client, export).content
    assert ask(client, pair, "docx", "?ignore=case") != export
    do(layer, Link(ends(layer, (2, 5))))
    assert ask(client, pair, "docx") != export


def test_a_cancelled_export_stops_and_can_be_asked_for_again(client, pair, monkeypatch):
    export, reported = ask(client, pair, "html"), []

    def cancel(stage, done, total):
        reported.append((done, total))
        client.post(reverse("cancel-export", args=[export.pk]))

    monkeypatch.setattr(_view, "_ROWS_A_REPORT", 1)
    jobs.execute(Export, export.pk, progress=cancel)
    assert len(reported) == 1 < reported[0][1]
    assert "was cancelled" in fetch(client, export).text
    assert not ExportContent.objects.exists()
    assert b"<table>" in fetch(client, carried_out(ask(client, pair, "html"))).content


def test_a_failure_names_its_cause(client, pair, monkeypatch):
    monkeypatch.setattr(_xlsx, "_LONGEST_CELL", 10)
    page = html.fromstring(fetch(client, carried_out(ask(client, pair, "xlsx"))).text)
    assert "could not be made" in (notice := said(page.get_element_by_id("export")))
    assert "Excel" in notice


def test_a_draft_is_made_in_the_middle_of_an_export(pair, lead):
    export, settings = started(pair, lead), asdict(Settings(model=None))
    draft, full = (
        Run.objects.create(pair=pair, settings=settings, is_draft=is_draft)
        for is_draft in (True, False)
    )
    assert draft.priority > export.priority > full.priority
    assert (carried_out(export).state, export.attempt) == ("done", 1)
    assert [Run.objects.get(pk=run.pk).state for run in (draft, full)] == ["done", "queued"]


def test_a_book_that_is_being_embedded_steps_aside_for_an_export(pair, lead, monkeypatch):
    def embed(run, report):
        for done in range(3):
            report("embedding", done, 3)
        jobs.finish(run)

    monkeypatch.setattr("annotations.runs.aligning.propose", embed)
    monkeypatch.setattr(jobs, "_SECONDS_A_TURN", -1)
    monkeypatch.setattr(jobs, "_SECONDS_A_REPORT", 0)
    book, export = Run.objects.create(pair=pair, settings={}), started(pair, lead)
    assert [carried_out(job).state for job in (book, export, book)] == ["queued", "done", "done"]


def test_an_export_is_its_makers_alone_and_only_while_they_are_a_member(
    client, pair, lead, annotator
):
    export = carried_out(started(pair, annotator))
    assert fetch(client, export).status_code == 404
    assert Api(lead).all(f"works/{pair.work_id}/exports/") == []
    client.force_login(annotator)
    assert "attachment" in fetch(client, export)["Content-Disposition"]
    Membership.objects.filter(user=annotator).delete()
    assert fetch(client, export).status_code == 404


@pytest.mark.parametrize("is_guided", [False, True])
def test_a_file_with_proposals_is_withheld_from_one_who_now_works_without(
    client, pair, layer, lead, is_guided
):
    if is_guided:  # The assignment deletes such a run.
        do(layer, Link(ends(layer, (2, 5))))
        assert carried_out(start_run(pair=pair, actor=lead, guided_by=layer)).state == "done"
    export = carried_out(started(pair, lead))
    assign(pair, lead, lead)
    assert "no longer shown to you" in fetch(client, export).text
    Api(lead).get(f"exports/{export.pk}/file/", expect=422)


def test_a_file_has_the_base_text_and_the_decisions_until_its_maker_is_blind(client, pair, lead):
    def lemmas(export):
        root = etree.fromstring(fetch(client, export).content)
        return {one.get("wit") for one in root.iter("{*}lem")}, root.findtext(".//{*}app/{*}note")

    query = f"?base={pair.b.version_id}&lead={pair.a.version_id}"
    before = carried_out(ask(client, pair, "tei-parallel", query))
    comparison = Comparison(lead, pair.work, ViewChoices())
    variant = next(one for one in comparison.variants if one.kind == "substitution")
    named = {name_of(comparison, variant): state_of(variant)}
    decide(comparison=comparison, actor=lead, variants=named, note="Vgl. den Brief")
    after = carried_out(ask(client, pair, "tei-parallel", query))
    assert (lemmas(before), lemmas(after)) == (({"#B"}, None), ({"#B"}, "Vgl. den Brief"))
    address = reverse("export", args=[pair.pk, "jsonl"])
    assert "Vgl. den Brief" in client.get(address).text
    assert "Decisions on variants are left out" in said(page_of(client, "choose-export", pair.pk))

    Export.objects.update(layer_ids=[], run_ids=[])
    assign(pair, lead, lead)
    assert "no longer shown to you" in fetch(client, after).text
    assert lemmas(before) == ({"#B"}, None)
    assert "Vgl. den Brief" not in client.get(address).text


def test_a_file_with_a_colleagues_links_is_withheld_in_a_new_role(client, pair, layer, reader):
    do(layer, Link(ends(layer, (2, 5))))
    export = carried_out(started(pair, reader))
    client.force_login(reader)
    assert "attachment" in fetch(client, export)["Content-Disposition"]
    Membership.objects.filter(user=reader).update(role=Role.ANNOTATOR)
    assert "no longer shown to you" in fetch(client, export).text


def test_a_colleagues_empty_layer_does_not_keep_one_from_exporting_again(
    client, pair, layer, reader
):
    carried_out(started(pair, reader))
    Membership.objects.filter(user=reader).update(role=Role.ANNOTATOR)
    client.force_login(reader)
    assert "Content-Disposition" in fetch(client, carried_out(started(pair, reader)))


def test_files_go_after_a_day_when_there_are_many_and_with_their_work(pair, lead, monkeypatch):
    monkeypatch.setattr(background, "_MOST_FOR_A_WORK", 2)
    _first, old, *kept = (carried_out(started(pair, lead, f)) for f in ("csv", "tsv", "tmx", "tei"))
    assert set(Export.objects.all()) == {old, *kept}
    Export.objects.filter(pk=old.pk).update(created_at=timezone.now() - timedelta(hours=25))
    background.discard_old_exports()
    assert {content.export for content in ExportContent.objects.all()} == set(kept)

    waiting = started(pair, lead)
    Work.objects.update(archived_at=timezone.now())
    delete_work(work=pair.work, actor=lead)
    jobs.execute(Export, waiting.pk)
    assert not (Export.objects.exists() or ExportContent.objects.exists())


def test_a_cancelled_export_takes_no_files_place(pair, lead, monkeypatch):
    monkeypatch.setattr(background, "_MOST_FOR_A_WORK", 1)
    done = carried_out(started(pair, lead, "csv"))
    background.cancel_export(export=started(pair, lead, "tsv"), actor=lead)
    started(pair, lead, "tmx")
    assert done in Export.objects.all()


@pytest.mark.django_db(transaction=True)
def test_a_restored_installation_hands_out_its_files_and_writes_those_that_waited(
    client, pair, lead, tmp_path
):
    done, waiting = carried_out(started(pair, lead, "csv")), started(pair, lead, "html")
    before = fetch(client, done).content
    write_backup(tmp_path / "backup.zip")
    restore_backup(tmp_path / "backup.zip", replace=True)
    client.force_login(lead)
    assert fetch(client, done).content == before
    assert b"<table>" in fetch(client, carried_out(waiting)).content


def test_a_program_gets_the_same_file_either_way(pair, lead):
    api, asked = Api(lead), {"format": "html", "ignore": ["case"]}
    pk = api.ask("POST", f"pairs/{pair.pk}/exports/", expect=202, **asked)["id"]
    api.get(f"exports/{pk}/file/", expect=422)
    jobs.execute(Export, pk)
    assert api.ask("POST", f"exports/{pk}/cancel/")["state"] == "done"
    at_once = api.send("GET", f"pairs/{pair.pk}/export/", **asked)
    assert api.send("GET", f"exports/{pk}/file/").content == at_once.content
