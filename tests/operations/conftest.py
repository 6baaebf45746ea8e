"""Real processes on the test's own database: SQLite, or with the team's settings PostgreSQL.

With PostgreSQL their tasks go through Redis. The tests in `team/` are collected only there.
"""

import pytest
from django.conf import settings as site
from django.db import connection

from aligner_site import _servers

_FOR_A_TEAM = hasattr(site, "POSTGRESQL")
collect_ignore = [] if _FOR_A_TEAM else ["team"]


@pytest.fixture
def redis(settings):
    """This process sends its tasks there too."""
    from scripts import daemons

    with daemons.redis() as daemon:
        settings.REDIS_URL, settings.RQ_QUEUES = daemon.url, _servers.redis_queues(daemon.url)
        settings.TASKS = {"default": {"BACKEND": "annotations.jobs.queues.redis.RankedBackend"}}
        yield daemon


@pytest.fixture
def variables(request, transactional_db):
    """The environment in which a server or a worker shares the test's installation."""
    name = connection.settings_dict["NAME"]
    shared = {"CROSSLINE_MODELS": "none", "CROSSLINE_WORKER_TIMEOUT": "4"}
    if not _FOR_A_TEAM:
        return shared | {"DATABASE_URL": f"sqlite:///{name}"}
    return shared | {
        "DATABASE_URL": f"{site.POSTGRESQL.url.rpartition('/')[0]}/{name}",
        "REDIS_URL": request.getfixturevalue("redis").url,
    }
