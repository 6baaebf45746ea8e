"""Install what is missing and run the tests. Arguments go to pytest."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from scripts.environment import prepare, run_python

if __name__ == "__main__":
    prepare("requirements.txt", "requirements-dev.txt")
    sys.exit(run_python("-m", "pytest", *(sys.argv[1:] or ["-q", "-n", "2"])))
