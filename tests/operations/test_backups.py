"""`backup` and `restore`, and the formats that earlier releases wrote."""

import json
from io import StringIO
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from annotations.installation import server
from annotations.installation.backups import _tables, check_backup, restore_backup, write_backup
from annotations.installation.schema import Schema
from annotations.layers.commands.linking import Link
from annotations.models import Change, Upload, Version, Work
from annotations.models.word_proposals import WordProposal
from annotations.people.accounts import create_project, owner
from annotations.word_links.passages import layer_passages
from annotations.works.revising import plan_return, revise
from annotations.works.storing import rename_work
from scripts.freeze_formats import FOLDER, contents
from tests.app.deciding import decided, edit, undo, work_of
from tests.building import do, ends, states
from tests.linking_words import link_all_words
from tests.operations.scenes import together
from tests.publishing import show_to_all, tiny_snapshot
from tests.small_models import save_bert
from tests.teaching import aligned, lesson, strict_pair, teach
from tests.translated import translated_pair

pytestmark = pytest.mark.django_db(transaction=True)


def command(*arguments):
    call_command(*map(str, arguments), stdout=(said := StringIO()))
    return said.getvalue()


def altered(backup, name, change):
    """A copy in which one member has changed."""
    path = backup.with_name("altered.zip")
    with ZipFile(backup) as old, ZipFile(path, "w") as new:
        for member in old.namelist():
            new.writestr(member, change(old.read(member)) if member == name else old.read(member))
    return path


def with_manifest(backup, **fields):
    return altered(backup, "manifest.json", lambda old: json.dumps(json.loads(old) | fields))


@pytest.fixture
def backup(layer, tmp_path):
    do(layer, Link(ends(layer, (0, 2))))
    Upload.objects.create(version=layer.pair.a.version, name="ſ.bin", content=bytes(range(256)))
    Change.objects.create(
        project=layer.pair.work.project,
        actor=layer.annotator,
        details={"zz": [1e20, -0.0, 0.1, 2**60], "a": "𝔄\u2028\n"},
    )
    command("backup", tmp_path / "backup.zip")
    return tmp_path / "backup.zip"


def test_restoring_brings_everything_back_and_keeps_what_it_replaces(backup, layer, tmp_path):
    before, dates = states(layer), list(Change.objects.order_by("pk").values_list("created_at"))
    do(layer, Link(ends(layer, (2, 5))))
    later = write_backup(tmp_path / "later.zip")
    with pytest.raises(CommandError, match="not empty"):
        command("restore", backup)

    kept = command("restore", backup, "--replace").strip().rpartition(" is in ")[2]
    assert check_backup(kept)["tables"] == later["tables"]
    assert states(layer) == before
    assert list(Change.objects.order_by("pk").values_list("created_at")) == dates
    assert bytes(Upload.objects.get().content) == bytes(range(256))
    do(layer, Link(ends(layer, (2, 5))))


def test_decisions_on_variants_come_back_with_their_undo_and_withdrawn_editions_stay_away(
    project, lead, annotator, tmp_path, client
):
    names = "kept", "withdrawn", "replaced"
    for name in names:
        own = project if name == "replaced" else create_project(actor=lead, name=name)
        show_to_all(tiny_snapshot(own, lead, lead), name)
    work = work_of(project, lead)
    edit(lead, work, "heim", category="Stil", note="Erst")
    command("backup", tmp_path / "backup.zip")
    edit(lead, work, "Kahn", dismissed=True)
    command("editions", "--withdraw", "withdrawn")
    show_to_all(tiny_snapshot(project, annotator, annotator), "replaced")
    said = command("restore", tmp_path / "backup.zip", "--replace")
    assert "Public: /editions/kept/" in said and said.count("Not public until") == 2
    assert [name for name in names if client.get(f"/editions/{name}/").text == "Tiny"] == ["kept"]
    edit(lead, work, "heim", note="Dann")
    undo(lead, work)
    assert decided(lead, work) == {"heim": "Stil Erst"}
    undo(lead, work)
    assert decided(lead, work) == {}


def test_word_proposals_come_back_and_their_linking_goes_on(project, lead, settings, tmp_path):
    settings.EMBEDDING_MODELS = [save_bert(tmp_path / "model")]
    pair = translated_pair(project, lead)
    layer_passages(pair, None, [("a", 0)], finds=False)
    link_all_words()
    before = layer_passages(pair, None)
    command("backup", tmp_path / "backup.zip")
    command("restore", tmp_path / "backup.zip", "--replace")
    assert WordProposal.objects.waiting().count() == 5
    assert layer_passages(pair, None) == before
    link_all_words()
    assert WordProposal.objects.linked().count() == 6


def test_a_lesson_comes_back_switched_on(project, lead, tmp_path):
    teach(project, lead)
    command("backup", tmp_path / "backup.zip")
    project.learnings.all().delete()
    command("restore", tmp_path / "backup.zip", "--replace")
    assert aligned(strict_pair(project, lead, 9)[0], lead).lesson == lesson().name


def test_a_backup_is_of_one_moment_while_people_go_on(layer, lead, tmp_path, monkeypatch):
    read_lines, work = _tables.read_lines, layer.pair.work

    def with_somebody_at_work(model, columns):
        assert together(lambda: rename_work(work=work, actor=lead, title="Später")) == [None]
        return read_lines(model, columns)

    quiet = write_backup(tmp_path / "quiet.zip")
    monkeypatch.setattr(_tables, "read_lines", with_somebody_at_work)
    assert write_backup(tmp_path / "busy.zip")["tables"] == quiet["tables"]
    assert Work.objects.get().title == "Später"


def test_a_file_that_cannot_be_trusted_is_refused(backup, tmp_path):
    def refused(path, cause):
        with pytest.raises(CommandError, match=cause):
            command("restore", path, "--replace")

    (tmp_path / "cut.zip").write_bytes(backup.read_bytes()[:-200])
    refused(tmp_path / "cut.zip", "cut.zip: The file is damaged")
    refused(tmp_path / "absent.zip", "cannot be read")
    works = "tables/annotations.work.jsonl"
    refused(altered(backup, works, lambda rows: rows.replace(b"Die", b"Das")), "damaged")
    refused(altered(backup, works, lambda rows: b""), "damaged")
    refused(with_manifest(backup, format_version=2), "newer Crossline")
    refused(with_manifest(backup, migrations=[["annotations", "9999_later"]]), "newer Crossline")
    assert "is whole" in command("restore", backup, "--check")


def test_a_restore_that_fails_halfway_changes_nothing(backup, layer):
    tables = check_backup(backup)["tables"]
    tables["annotations.work"] |= _tables.summary_of([])
    emptied = altered(backup, "tables/annotations.work.jsonl", lambda rows: b"")
    orphaned = with_manifest(emptied.rename(backup.with_name("emptied.zip")), tables=tables)
    do(layer, Link(ends(layer, (2, 5))))
    with pytest.raises(CommandError, match="refuses a row"):
        command("restore", orphaned, "--replace")
    assert states(layer)[2, 5] == "confirmed"


def test_a_backup_overwrites_nothing_and_is_never_empty(tmp_path, django_user_model):
    with pytest.raises(CommandError, match="nothing to back up"):
        command("backup", tmp_path)
    django_user_model.objects.create_user("editor")
    with pytest.raises(CommandError, match="cannot be written"):
        command("backup", tmp_path / "absent" / "backup.zip")
    first, second = (command("backup", tmp_path).strip() for _ in range(2))
    with pytest.raises(CommandError, match="exists already"):
        command("backup", first)
    assert {str(path) for path in tmp_path.iterdir()} == {first, second} and first != second


def test_an_upgrade_is_preceded_by_a_backup_that_the_new_release_restores(layer):
    """Django's own tables stand in for a release with fewer migrations."""
    do(layer, Link(ends(layer, (2, 5))))
    assert server.migrate() is None
    MigrationExecutor(connection).migrate([("admin", "0001_initial")])
    backup = server.migrate()
    assert ("admin", "0001_initial") in check_backup(backup)["migrations"]
    restore_backup(backup, replace=True)
    assert Schema().pending == []
    assert states(layer)[2, 5] == "confirmed"


@pytest.mark.parametrize("release", sorted(FOLDER.iterdir()), ids=lambda folder: folder.name)
def test_the_backup_of_every_release_restores(release):
    restore_backup(release / "backup.zip")
    assert Schema().pending == []
    assert contents() == json.loads((release / "contents.json").read_text(encoding="utf-8"))


def test_a_revision_that_0_2_0_stored_can_be_taken_back():
    restore_backup(FOLDER / "0.2.0" / "backup.zip")
    version, lead = Version.objects.get(ways_back__number=2), owner()
    text = revise(plan=plan_return(lead, version, 2), actor=lead, number=2)
    assert text.content.startswith("Die Fähre kam früh.")
    assert "früh".encode() in bytes(version.uploads.get().content)
