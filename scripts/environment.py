"""The virtual environment in `.venv`. This runs before anything is installed."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scripts.installing.causes import cause_of
from scripts.installing.packages import Failed, install

ROOT = Path(__file__).resolve().parents[1]
_FOLDER = ROOT / ".venv"
_EARLIER = ROOT / ".venv-earlier"
_PYTHON = _FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# The same inside an environment as for the Python that made it, also after a small update.
_IDENTITY = (
    "import os, sys, sysconfig; "
    "print(ascii([os.path.realpath(sys.base_prefix), *sysconfig.get_config_vars('EXT_SUFFIX')]))"
)
# When the system's Python moves to its next version, an environment still runs, but is empty.
_HAS_PACKAGES = "os.listdir(sysconfig.get_path('purelib'))"


def prepare(*requirements: str, again: bool = False, cuda: bool = False) -> None:
    """Make the environment, and install each file of requirements that changed since last time.

    `again` also tries what was left out then, and `cuda` takes PyTorch's build for NVIDIA cards.
    """
    try:
        with _environment_of_this_python():
            for name in requirements:
                _install(name, again=again or cuda, cuda=cuda)
    except (Failed, OSError) as error:
        cause = error if isinstance(error, Failed) else f"{error}\n{cause_of(str(error))}"
        sys.exit(f"\nThe installation failed. {cause}\nThe next start tries again.")
    except KeyboardInterrupt:
        sys.exit("\nStopped. The next start goes on with the installation.")


def run_python(*arguments: str) -> int:
    with subprocess.Popen([_PYTHON, *arguments], cwd=ROOT) as child:

        def pass_on(number: int, frame: object) -> None:
            # Windows hands Ctrl+C to the child itself, and can send it no signal but a fatal one.
            if os.name != "nt":
                child.send_signal(number)

        signal.signal(signal.SIGINT, pass_on)
        signal.signal(signal.SIGTERM, pass_on)
        return child.wait()


@contextmanager
def _environment_of_this_python() -> Iterator[None]:
    """Another Python's environment is replaced, but comes back if the new one is not finished."""
    theirs = _printed(_PYTHON, "-c", f"{_IDENTITY}; {_HAS_PACKAGES}")
    # On Windows its python.exe also outlasts the Python that made it, and then fails.
    if _PYTHON.exists() and theirs != _printed(Path(sys.executable), "-c", _IDENTITY):
        print("This is another Python than last time, so it gets a new environment.", flush=True)
        shutil.rmtree(_EARLIER if _has_installed() else _FOLDER, ignore_errors=True)
        if _has_installed():
            _FOLDER.rename(_EARLIER)
    try:
        yield
    except BaseException:
        if _EARLIER.exists() and not _has_installed():
            shutil.rmtree(_FOLDER, ignore_errors=True)
            _EARLIER.rename(_FOLDER)
        raise
    shutil.rmtree(_EARLIER, ignore_errors=True)


def _has_installed() -> bool:
    return any(_FOLDER.glob("installed-*"))


def _install(name: str, *, again: bool, cuda: bool) -> None:
    wanted, installed = (ROOT / name).read_bytes(), _FOLDER / f"installed-{name}"
    if not again and _PYTHON.exists() and installed.exists() and installed.read_bytes() == wanted:
        return
    print(f"Installing {name}. The first time, this takes a few minutes.", flush=True)
    if not _printed(_PYTHON, "-m", "pip", "--version"):
        _create()
    left_out = install(_PYTHON, wanted.decode(), cuda=cuda)
    installed.write_bytes(wanted)
    if left_out:
        advice = "“python scripts/run.py --install-again” tries once more.\n"
        print("", *left_out, advice, sep="\n", flush=True)


def _create() -> None:
    made = subprocess.run(
        [sys.executable, "-m", "venv", "--clear", str(_FOLDER)],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if not made.returncode:
        return
    print(made.stdout, file=sys.stderr, flush=True)
    if not _printed(Path(sys.executable), "-c", "import ensurepip, venv; print(1)"):
        raise Failed(
            "This Python lacks its module “venv”. On Debian and Ubuntu, "
            f"“sudo apt install python3.{sys.version_info.minor}-venv” adds it."
        )
    # Venv does not pass on why pip could not be put in, so that step is repeated.
    if _PYTHON.exists():
        put_in = subprocess.run([_PYTHON, "-m", "ensurepip"], capture_output=True)
        raise Failed(cause_of(made.stdout + put_in.stderr.decode(errors="replace")))
    raise Failed(cause_of(made.stdout))


def _printed(python: Path, *arguments: str) -> bytes:
    """Nothing if it fails."""
    try:
        return subprocess.run([python, *arguments], capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return b""
