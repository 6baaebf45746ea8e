"""A web edition from its imprint to its readers, and off the web again."""

import gzip
from datetime import timedelta
from io import BytesIO, StringIO
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from annotations import jobs
from annotations.exports.background import export_file
from annotations.layers.commands.linking import Link
from annotations.models import Change, Role
from annotations.models.publications import Snapshot, SnapshotFile
from annotations.people.accounts import create_project
from annotations.people.team import set_role
from annotations.publishing.describing import describe, works_in
from annotations.publishing.public import publish, withdraw
from annotations.publishing.snapshots import discard_old_snapshots, start_snapshot
from annotations.refusals import Refused, Stale
from annotations.studies.assigning import withdraw as withdraw_assignment
from annotations.texts.corrections import correct_passage
from annotations.works.archiving import archive_version, restore_version, set_archived
from annotations.works.deleting import delete_work
from annotations.works.pairs import layer_to_edit
from annotations.works.storing import create_work
from tests import texts
from tests.api.calling import Api
from tests.app.test_permissions import signed_in
from tests.app.three import add_third
from tests.building import do, ends, make_pair, member, source
from tests.exporting import started
from tests.publishing import snapshot_of, tiny_snapshot
from tests.studying import assign, carried_out

FERRY = "/editions/ferry/"


@pytest.fixture(autouse=True)
def on_a_server(settings):
    settings.PUBLIC_URL = "http://testserver"


def files_in(packed):
    archive = ZipFile(BytesIO(packed))
    return {name: archive.read(name) for name in archive.namelist()}


def pages_in(packed):
    return "".join(one.decode() for name, one in files_in(packed).items() if name.endswith("html"))


def zip_of(snapshot):
    return bytes(snapshot.files.get(name="").content)


def test_a_lead_publishes_what_the_preview_showed_and_later_edits_stay_out(pair, lead):
    layer = layer_to_edit(pair=pair, actor=lead)
    do(layer, Link(ends(layer, min(texts.LINKS))), lead)
    client, page = signed_in(lead), reverse("work-web-edition", args=[pair.work_id])
    client.post(page, {"editors": "<b>The Ferry Group</b>", "revision": 0, "preview": "yes"})
    assert "waiting for its turn" in client.get(page).text
    snapshot = carried_out(Snapshot.objects.get())
    preview = reverse("snapshot-site", args=[snapshot.pk])
    assert "&lt;b&gt;The Ferry Group" in client.get(preview).text
    assert Client().get(preview).status_code == 302 and Client().get(FERRY).status_code == 404

    correct_passage(version=pair.a.version, actor=lead, number=1, span=(0, 3), words="Xylophon")
    asking = reverse("publish-snapshot", args=[snapshot.pk])
    question = " ".join(client.get(asking).text.split())
    assert f"1 of {len(texts.LINKS)}" in question and 'value="die-fahre"' in question
    assert "not in this preview" in question and "names no licence" in question
    assert "small letters" in client.post(asking, {"address": "fähre/", "replacing": 0}).text
    assert FERRY in client.post(asking, {"address": "Ferry", "replacing": 0}, follow=True).text
    packed = client.get(reverse("snapshot-file", args=[snapshot.pk])).content
    assert {name: Client().get(FERRY + name).content for name in files_in(packed)} == files_in(
        packed
    )
    assert "Xylophon" not in pages_in(packed)

    later = start_snapshot(subject=pair.work, actor=lead)
    with pytest.raises(Refused, match="not ready"):
        publish(snapshot=later, actor=lead, address="ferry")
    assert Client().get(FERRY).content == files_in(packed)["index.html"]
    publish(snapshot=carried_out(later), actor=lead, address="ferry")
    assert any(b"Xylophon" in Client().get(FERRY + name).content for name in files_in(packed))


def test_readers_get_a_file_without_cookies_and_caches_must_ask_again(
    pair, lead, django_assert_num_queries
):
    edition = publish(snapshot=snapshot_of(pair.work, lead), actor=lead, address="ferry")
    client = signed_in(lead)
    with django_assert_num_queries(2):
        answer = client.get(FERRY, headers={"Accept-Encoding": "br, gzip"})
    plain = client.get(FERRY, headers={"Accept-Encoding": "gzip;q=0"})
    assert gzip.decompress(answer.content) == plain.content
    assert not answer.cookies and "Cookie" not in answer["Vary"]
    assert answer["Cache-Control"] == "public, no-cache"
    assert answer["Content-Security-Policy"].startswith("default-src 'none'")
    assert "unsafe" not in answer["Content-Security-Policy"]
    known = {"If-None-Match": answer["ETag"]}
    with django_assert_num_queries(1):
        assert client.get(FERRY, headers=known).status_code == 304
    for name in files_in(zip_of(edition.public)):
        may_keep = "max-age" in Client().get(f"{FERRY}{name}?1a2b")["Cache-Control"]
        assert may_keep == name.startswith("assets/")
    assert client.get(FERRY[:-1])["Location"] == FERRY
    for wrong in ("nothing.html", "%00", "../", "ä"):
        assert client.get(FERRY + wrong).status_code == 404

    client.post(reverse("withdraw-edition", args=[edition.pk]))
    gone = Client().get(FERRY, headers=known)
    assert (gone.status_code, gone["Cache-Control"], gone.cookies) == (410, "no-store", {})
    assert "Publish again" in client.get(edition.get_absolute_url()).text
    publish(snapshot=Snapshot.objects.get(), actor=lead, address="ferry")
    assert Client().get(FERRY, headers=known).status_code == 304
    done = Change.objects.filter(work=pair.work, action__endswith="publish").order_by("pk")
    assert [change.action for change in done] == ["publish", "unpublish", "publish"]


def test_an_address_stays_with_its_project_and_an_old_one_leads_on(project, lead, outsider):
    own = tiny_snapshot(project, lead, lead)
    theirs = tiny_snapshot(create_project(actor=outsider, name="Other"), outsider, outsider)
    publish(snapshot=own, actor=lead, address="ferry")
    edition = publish(snapshot=own, actor=lead, address="boat")
    assert Client().get(FERRY + "index.html")["Location"].endswith("/editions/boat/index.html")
    withdraw(publication=edition, actor=lead)
    for address in ("ferry", "boat"):
        assert Client().get(f"/editions/{address}/").status_code == 410
        with pytest.raises(Refused, match="taken"):
            publish(snapshot=theirs, actor=outsider, address=address)


def test_an_edition_takes_no_address_to_which_citations_of_a_public_one_lead(project, pair, lead):
    whole, part = tiny_snapshot(project, lead, lead), snapshot_of(pair.work, lead)
    for address in ("ferry", "boat"):
        edition = publish(snapshot=whole, actor=lead, address=address)
    for address in ("ferry", "boat"):
        with pytest.raises(Refused, match="taken"):
            publish(snapshot=part, actor=lead, address=address)
    withdraw(publication=edition, actor=lead)
    publish(snapshot=part, actor=lead, address="boat")
    with pytest.raises(Refused, match="taken"):
        publish(snapshot=whole, actor=lead, address="boat")


def test_two_leads_overwrite_nothing_unseen_and_either_can_withdraw(project, pair, lead, reader):
    second = member(project, "second", Role.LEAD)
    client, page = signed_in(second), reverse("web-edition", args=[project.pk])
    describe(subject=project, actor=lead, about="First")
    typed = {"about": "An hour of writing", "works": pair.work_id}
    refused = client.post(page, typed | {"revision": 0}).text
    assert "An hour of writing" in refused and "A colleague has saved" in refused
    assert 'name="revision" value="1"' in refused
    for _click in range(2):
        assert client.post(page, typed | {"revision": 1}).status_code == 302
    assert "An hour of writing" in client.get(page).text

    one, other = (tiny_snapshot(project, user, user) for user in (lead, second))
    assert client.get(reverse("snapshot-site", args=[one.pk])).status_code == 404
    edition = publish(snapshot=one, actor=lead, address="ferry", replacing=0)
    with pytest.raises(Stale):
        publish(snapshot=other, actor=second, address="ferry", replacing=0)
    set_role(membership=lead.memberships.get(), actor=second, role=None)
    assert FERRY in signed_in(reader).get(page).text and Client().get(FERRY).status_code == 200
    withdraw(publication=edition, actor=second)
    publish(snapshot=one, actor=second, address="ferry", replacing=0)


def test_an_address_that_no_citation_could_use_is_refused_and_the_rest_stays_typed(pair, lead):
    wrong = "https://example.org/?page=1"
    typed = {"about": "An hour of writing", "elsewhere": wrong, "revision": 0}
    page = signed_in(lead).post(reverse("work-web-edition", args=[pair.work_id]), typed).text
    assert "An hour of writing" in page and "must begin with https://" in page
    Api(lead).patch(f"works/{pair.work_id}/web-edition/", expect=422, elsewhere=wrong)


def test_a_projects_site_has_the_chosen_works_and_says_what_it_leaves_out(project, pair, lead):
    def single(title):
        return create_work(project=project, actor=lead, title=title, sources=[source("Ein Brief.")])

    letter, _secret = single("Letter"), single("Secret")
    waiting = make_pair(project, lead, "Eins.", "Zwei.", "Waiting").work
    chosen = [pair.work_id, letter.pk, waiting.pk]
    edition = describe(subject=project, actor=lead, works=chosen, language="de", title="Alles")
    assert single("Newer") not in works_in(edition)
    snapshot = snapshot_of(project, lead)
    pages = pages_in(zip_of(snapshot))
    assert f"{letter.pk}/index.html" in files_in(zip_of(snapshot)) and '<html lang="de"' in pages
    assert "Ein Brief." in pages and "Secret" not in pages and "Waiting" not in pages
    assert "not aligned yet" in signed_in(lead).get(edition.get_absolute_url()).text
    assert "Align two versions first" in snapshot_of(waiting, lead).error

    publish(snapshot=snapshot, actor=lead, address="ferry")
    assert Client().get(f"{FERRY}{letter.pk}")["Location"] == f"{FERRY}{letter.pk}/"
    describe(subject=project, actor=lead, works=[letter.pk, waiting.pk])
    asking = reverse("publish-snapshot", args=[snapshot_of(project, lead).pk])
    assert [one.work for one in signed_in(lead).get(asking).context["dropped"]] == [pair.work]


def test_a_lead_is_told_if_a_snapshot_passes_the_shared_layer_over(layer, pair, lead, annotator):
    do(layer, Link(ends(layer, (0, 2))))
    shared = layer_to_edit(pair=pair, actor=annotator)
    do(shared, Link(ends(shared, (1, 3))), annotator)
    asking = reverse("publish-snapshot", args=[snapshot_of(pair.work, lead).pk])
    assert "not of the shared one" in signed_in(lead).get(asking).text


def test_the_ordinary_export_has_the_imprint_of_the_work_or_else_the_projects(pair, lead, reader):
    describe(subject=pair.work.project, actor=lead, publisher="Harbour Press", about="All works")
    first = export_file(reader, carried_out(started(pair.work, reader, "site"))).content
    assert "Harbour Press" in pages_in(first) and "All works" not in pages_in(first)
    Api(lead).ask("PATCH", f"works/{pair.work_id}/web-edition/", licence="CC BY 4.0")
    again = export_file(reader, carried_out(started(pair.work, reader, "site"))).content
    at_once = signed_in(reader).get(reverse("work-export", args=[pair.work_id, "site"])).content
    for pages in map(pages_in, (again, at_once)):
        assert "Harbour Press" in pages and "CC BY 4.0" in pages


def test_a_web_edition_gives_nothing_away_in_a_blind_study(pair, lead, annotator):
    before, theirs = (snapshot_of(pair.work, user) for user in (lead, annotator))
    layer = assign(pair, lead, annotator)
    for route in ("snapshot-site", "snapshot-file"):
        assert signed_in(annotator).get(reverse(route, args=[theirs.pk])).status_code == 422
    assert snapshot_of(pair.work, annotator).works.get().links == 0
    with pytest.raises(Refused, match="Annotators could look up"):
        publish(snapshot=before, actor=lead, address="ferry")
    assert not layer.assignment.could_see_others

    withdraw_assignment(assignment=layer.assignment, actor=lead)
    publish(snapshot=before, actor=lead, address="ferry")
    assert assign(pair, lead, annotator).assignment.could_see_others


def test_a_file_of_a_projects_preview_is_checked_against_its_own_work(pair, lead, annotator):
    project = pair.work.project
    letter = create_work(project=project, actor=lead, title="Letter", sources=[source("Brief.")])
    snapshot, client = snapshot_of(project, annotator), signed_in(annotator)
    assign(pair, lead, annotator)
    site = reverse("snapshot-site", args=[snapshot.pk])
    # One file of each folder and kind.
    names = {(n.partition("/")[0], n.rpartition(".")[2]): n for n in files_in(zip_of(snapshot))}
    opened = {at for (at, _kind), n in names.items() if client.get(site + n).status_code == 200}
    assert opened == {"assets", str(letter.pk)}
    assert client.get(f"{site}{'9' * 30}/").status_code == 422


def test_an_assignment_that_rested_while_its_work_was_published_is_marked(pair, lead, annotator):
    later = add_third(pair, lead)
    assignment = assign(later, lead, annotator).assignment
    archive_version(version=later.b.version, actor=lead)
    publish(snapshot=snapshot_of(pair.work, lead), actor=lead, address="ferry")
    restore_version(version=later.b.version, actor=lead)
    assert not assignment.could_see_others
    assignment.refresh_from_db()
    assert assignment.could_see_others


def test_a_public_work_can_be_archived_but_is_deleted_only_once_it_is_withdrawn(pair, lead):
    work = pair.work
    edition = publish(snapshot=snapshot_of(work.project, lead), actor=lead, address="ferry")
    set_archived(work=work, actor=lead, archived=True)
    assert "This work is on the web" in signed_in(lead).get(work.get_absolute_url()).text
    assert Client().get(FERRY).status_code == 200
    with pytest.raises(Refused, match="on the web"):
        delete_work(work=work, actor=lead)
    withdraw(publication=edition, actor=lead)
    delete_work(work=work, actor=lead)
    assert not SnapshotFile.objects.exists() and Client().get(FERRY).status_code == 410


def test_a_snapshot_is_written_once_although_its_worker_dies(pair, lead):
    def die(stage, done, total):
        raise SystemExit

    snapshot = start_snapshot(subject=pair.work, actor=lead)
    with pytest.raises(SystemExit):
        jobs.execute(Snapshot, snapshot.pk, progress=die)
    assert not snapshot.files.exists()
    assert carried_out(snapshot).state == "done"
    assert snapshot.files.count() == len(files_in(zip_of(snapshot))) + 1


def test_old_previews_go_and_the_last_published_snapshots_stay(project, lead, reader):
    published = []
    for number in range(4):
        user = member(project, f"lead {number}", Role.LEAD)
        published.append(tiny_snapshot(project, user, user))
        publish(snapshot=published[-1], actor=user, address="ferry")
    tiny_snapshot(project, reader, reader)
    Snapshot.objects.update(created_at=timezone.now() - timedelta(days=8))
    discard_old_snapshots()
    assert list(Snapshot.objects.order_by("pk")) == published[1:]


def test_a_laptop_offers_only_the_zip_file_and_says_why(project, lead, settings):
    settings.PUBLIC_URL = ""
    snapshot = tiny_snapshot(project, lead, lead)
    page = signed_in(lead).get(snapshot.publication.get_absolute_url()).text
    assert "this computer only" in page and "Download the ZIP" in page and "/publish/" not in page
    with pytest.raises(Refused, match="this computer only"):
        publish(snapshot=snapshot, actor=lead, address="ferry")


def test_the_operator_lists_and_withdraws_what_is_public(project, lead):
    publish(snapshot=tiny_snapshot(project, lead, lead), actor=lead, address="ferry")
    call_command("editions", stdout=(said := StringIO()))
    assert said.getvalue() == "http://testserver/editions/ferry/  Edition (Edition)\n"
    call_command("editions", withdraw="ferry", stdout=said)
    assert Client().get(FERRY).status_code == 410
    with pytest.raises(CommandError, match="No edition is public at"):
        call_command("editions", withdraw="ferry")
