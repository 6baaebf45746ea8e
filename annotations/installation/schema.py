"""Which migrations a database has had. They are the version of its format."""

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.state import StateApps

from alignment.messages import InputError

Migration = tuple[str, str]
"""An app, and the name of one of its migrations."""


class Schema:
    """The database as it is now, which may be behind this program."""

    def __init__(self) -> None:
        self._loader = loader = MigrationLoader(connection)
        recorded = {key for key in loader.applied_migrations if key[0] in loader.migrated_apps}
        self.unknown = sorted(key for key in recorded if not self.knows(key))
        if any(key not in loader.graph.nodes for key in recorded - set(self.unknown)):
            # Some were squashed since, perhaps with later ones, so the single steps count.
            loader.replace_migrations = False  # type: ignore[attr-defined]
            loader.build_graph()
        self._applied = recorded & set(loader.graph.nodes)
        self.pending = sorted(set(loader.graph.nodes) - self._applied)

    def knows(self, migration: Migration) -> bool:
        on_disk = self._loader.disk_migrations
        return migration in on_disk or any(migration in m.replaces for m in on_disk.values())

    def latest(self) -> list[Migration]:
        """Each app's last migration so far."""
        nodes = self._loader.graph.node_map
        return sorted(
            key
            for key in self._applied
            if not any(c.key in self._applied for c in nodes[key].children if c.key[0] == key[0])
        )

    def apps(self) -> StateApps:
        """The models as the database has them."""
        return self._loader.project_state(self.latest()).apps

    def has_users(self) -> bool:
        """Every other row goes back to a user, so a database without any is empty."""
        if "annotations_user" not in connection.introspection.table_names():
            return False
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM annotations_user LIMIT 1")
            return cursor.fetchone() is not None

    def refuse_if_newer(self) -> None:
        if self.unknown:
            raise InputError(
                "This database was written by a newer Crossline. Install that one again, or "
                "restore an earlier backup into an empty data folder or database."
            )


def require_current() -> None:
    schema = Schema()
    schema.refuse_if_newer()
    if schema.pending:
        raise InputError("The database is not up to date. Start `crossline serve` first.")
