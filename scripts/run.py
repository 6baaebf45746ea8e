"""Install what is missing and start Crossline. Other arguments go to `manage.py serve`."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from scripts.environment import prepare, run_python

if __name__ == "__main__":
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--install-again", action="store_true")
    parser.add_argument("--cuda", action="store_true")
    own, others = parser.parse_known_args()
    prepare("requirements.txt", again=own.install_again, cuda=own.cuda)
    sys.exit(run_python("manage.py", "serve", *others))
