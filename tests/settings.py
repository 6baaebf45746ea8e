"""The product's own settings, on a data folder that the test run throws away."""

import atexit
import os
import shutil
import tempfile

os.environ["CROSSLINE_DATA_DIR"] = tempfile.mkdtemp(prefix="crossline-tests-")
atexit.register(shutil.rmtree, os.environ["CROSSLINE_DATA_DIR"], ignore_errors=True)

from aligner_site.settings import *  # noqa: F403
