"""A whole installation moves between the two databases."""

from annotations.installation.backups import check_backup, restore_backup, write_backup
from annotations.layers.commands.undoing import Undo
from annotations.models import Change, Layer
from scripts.freeze_formats import FOLDER, contents
from scripts.server import run_command
from tests.building import do


def test_an_installation_moves_from_sqlite_to_postgresql_and_back(transactional_db, tmp_path):
    restore_backup(max(FOLDER.glob("*/backup.zip")))
    newest = Change.objects.latest("pk").pk
    assert do(Layer.objects.earliest("pk"), Undo()).change.pk > newest
    here = write_backup(tmp_path / "postgresql.zip")
    assert contents()["history"][-1][-1] == "undo"

    assert run_command(tmp_path, "restore", str(tmp_path / "postgresql.zip")).returncode == 0
    assert run_command(tmp_path, "backup", str(tmp_path / "sqlite.zip")).returncode == 0
    assert check_backup(tmp_path / "sqlite.zip")["tables"] == here["tables"]
