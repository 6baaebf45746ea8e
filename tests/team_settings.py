"""With `--ds tests.team_settings` the tests run on a PostgreSQL that they start for themselves."""

import atexit
from contextlib import ExitStack

from aligner_site import _servers
from scripts import daemons
from tests.settings import *  # noqa: F403

_running = ExitStack()
atexit.register(_running.close)

POSTGRESQL = _running.enter_context(daemons.postgresql(durable=False))
DATABASES = {"default": _servers.postgresql(POSTGRESQL.url) | {"CONN_MAX_AGE": 0}}
