"""The product's own settings, on a data folder that the test run throws away."""

import atexit
import os
import shutil
import tempfile

os.environ["CROSSLINE_DATA_DIR"] = tempfile.mkdtemp(prefix="crossline-tests-")
atexit.register(shutil.rmtree, os.environ["CROSSLINE_DATA_DIR"], ignore_errors=True)

from aligner_site.settings import *  # noqa: F403
from aligner_site.settings import DATA_DIR, DATABASES

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

# A file, since the browser tests' server and worker have connections of their own.
DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
DATABASES["default"]["CONN_MAX_AGE"] = 0
