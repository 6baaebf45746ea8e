"""The product's own settings, on a data folder that the test run throws away."""

import atexit
import os
import shutil
import tempfile

os.environ["CROSSLINE_DATA_DIR"] = tempfile.mkdtemp(prefix="crossline-tests-")
atexit.register(shutil.rmtree, os.environ["CROSSLINE_DATA_DIR"], ignore_errors=True)
# Neither this process nor one that a test starts may reach somebody's real installation.
os.environ.update(DATABASE_URL="", REDIS_URL="", CROSSLINE_URL="")
# Each core has tests of its own, and torch's threads would spend their time waiting for each other.
os.environ.setdefault("OMP_NUM_THREADS", "1")

from aligner_site.settings import *  # noqa: E402, F403
from aligner_site.settings import DATA_DIR, DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# All tests come from one address within a minute or two. Those of the limits switch them on.
AXES_ENABLED = False
UPLOADS_A_MINUTE = STRANGERS_REQUESTS_A_MINUTE = 10**6

# A file, since the browser tests' server and worker have connections of their own.
DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
DATABASES["default"]["CONN_MAX_AGE"] = 0
