"""Install what is missing and start Crossline. Arguments go to `manage.py serve`."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from scripts.environment import prepare, run_python

if __name__ == "__main__":
    prepare("requirements.txt")
    sys.exit(run_python("manage.py", "serve", *sys.argv[1:]))
