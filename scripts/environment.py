"""The virtual environment in `.venv`. This runs before anything is installed."""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
_FOLDER = ROOT / ".venv"
_PYTHON = _FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_OLDEST = (3, 11)


def prepare(*requirements: str) -> None:
    """Make the environment, and install each file of requirements that changed since last time."""
    if sys.version_info < _OLDEST:
        sys.exit("Crossline needs Python 3.11 or newer. You can get it from python.org.")
    for name in requirements:
        wanted, installed = (ROOT / name).read_bytes(), _FOLDER / f"installed-{name}"
        if _PYTHON.exists() and installed.exists() and installed.read_bytes() == wanted:
            continue
        print(f"Installing {name}. The first time, this takes a few minutes.", flush=True)
        try:
            if not _has_pip():
                venv.create(_FOLDER, clear=True, with_pip=True, symlinks=os.name != "nt")
            pip = [str(_PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
            subprocess.run([*pip, "-r", ROOT / name], check=True)
        except (subprocess.CalledProcessError, OSError) as error:
            sys.exit(f"The installation failed ({error}). Check the connection and try again.")
        except KeyboardInterrupt:
            sys.exit("Stopped. The next start goes on with the installation.")
        installed.write_bytes(wanted)


def run_python(*arguments: str) -> int:
    with subprocess.Popen([_PYTHON, *arguments], cwd=ROOT) as child:

        def pass_on(number: int, frame: object) -> None:
            # Windows hands Ctrl+C to the child itself, and can send it no signal but a fatal one.
            if os.name != "nt":
                child.send_signal(number)

        signal.signal(signal.SIGINT, pass_on)
        signal.signal(signal.SIGTERM, pass_on)
        return child.wait()


def _has_pip() -> bool:
    asked = [str(_PYTHON), "-m", "pip", "--version"]
    return _PYTHON.exists() and not subprocess.run(asked, capture_output=True).returncode
