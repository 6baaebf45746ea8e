"""A whole installation in one ZIP file, which either kind of database can write and read.

`manifest.json` names the format's version, the migrations that the database had, and each table's
columns, row count and checksum. `tables/<model>.jsonl` holds one JSON array a row.
"""

from annotations.installation.backups._restoring import check_backup, restore_backup
from annotations.installation.backups._writing import backup_path, write_backup

__all__ = ["backup_path", "check_backup", "restore_backup", "write_backup"]
