"""A file of requirements, installed so that what Crossline can do without never stops it."""

import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from scripts.installing.causes import cause_of, is_local, is_on_the_way

CPU_INDEX = "https://download.pytorch.org/whl/cpu"
_OPTIONAL = re.compile(r"# Optional: (.*)")
# Users have no compiler, so an older release that is built beats a newer one that is not.
# Crontab, which the queue of a team's server brings, is plain Python and comes only as source.
_BUILT = ("--only-binary", ":all:", "--no-binary", "crontab")
_LINES_SHOWN = 8


class Failed(Exception):
    """Its text names the cause and the remedy."""


def install(python: Path, requirements: str, *, cuda: bool = False) -> list[str]:
    """Install them into the environment of `python`. The answer says what was left out, and why.

    A paragraph headed "# Optional: …" is tried on its own, and without its markers: pip knows
    exactly which builds suit this Python, where a marker can only guess.
    """
    needed, optional = [], {}
    for paragraph in re.split(r"\n\s*\n", requirements.strip()):
        lines = [line for line in paragraph.splitlines() if not line.startswith("#")]
        if heading := _OPTIONAL.match(paragraph):
            optional[heading[1].strip()] = [line.partition(";")[0].strip() for line in lines]
        else:
            needed += lines
    site = _site_packages(python)
    if needed:
        _pip(python, *needed)
    left_out = []
    for purpose, wanted in optional.items():
        print(f"\nInstalling {purpose}.", flush=True)
        before = set(site.iterdir())
        try:
            _pip(python, *(_with_torch_chosen(python, one, cuda=cuda) for one in wanted))
        except Failed as failure:
            _remove(set(site.iterdir()) - before)
            left_out.append(f"Crossline goes without {purpose}. {failure}")
    return left_out


def _with_torch_chosen(python: Path, requirement: str, *, cuda: bool) -> str:
    """On Linux, PyPI's torch brings gigabytes of CUDA. So the CPU build is installed first."""
    if sys.platform != "linux" or not requirement.startswith("torch=="):
        return requirement
    version = requirement.removeprefix("torch==")
    if cuda:
        return f"torch==={version}"  # Which the CPU build does not satisfy.
    if (_site_packages(python) / f"torch-{version}.dist-info").exists():
        return requirement
    cpu_build = f"{requirement}+cpu"
    try:  # The user's own mirror or folder of wheels may have it.
        _pip(python, "--no-deps", cpu_build, trial=True)
    except Failed as failure:
        if is_local(str(failure)):
            raise
        _from_pytorchs_index(python, cpu_build)
    return cpu_build


def _from_pytorchs_index(python: Path, cpu_build: str) -> None:
    try:
        _pip(python, "--no-deps", "--retries=2", "--timeout=15", "-i", CPU_INDEX, cpu_build)
    except Failed as failure:
        if not is_on_the_way(str(failure)):
            raise
        raise Failed(
            f"{failure}\nPyTorch was sought at {CPU_INDEX}. “python scripts/run.py --cuda” takes "
            "its build for NVIDIA cards from PyPI instead, which is a download of about 3 GB."
        ) from None


def _pip(python: Path, *arguments: str, trial: bool = False) -> None:
    """Pip shows its own progress. A `trial` keeps its errors to itself."""
    _forget_half_installed(_site_packages(python))
    log = python.parents[1] / "pip.log"
    log.unlink(missing_ok=True)
    options = ["--disable-pip-version-check", "--no-input", "--log", str(log), *_BUILT]
    done = subprocess.run(
        [str(python), "-m", "pip", "install", *options, *arguments],
        stderr=subprocess.PIPE,
        text=True,
        errors="replace",
    )
    account = log.read_text("utf-8", "replace") if done.returncode and log.exists() else ""
    log.unlink(missing_ok=True)
    if done.returncode:
        if not trial:
            shown = done.stderr.strip().splitlines()[-_LINES_SHOWN:]
            print(*(line[:400] for line in shown), sep="\n", file=sys.stderr, flush=True)
        raise Failed(cause_of(done.stderr, account))


def _site_packages(python: Path) -> Path:
    return next(python.parents[1].glob("[Ll]ib/**/site-packages"))


def _forget_half_installed(site: Path) -> None:
    """After an interruption pip would take them for whole. It writes INSTALLER at the end."""
    _remove({one for one in site.glob("*.dist-info") if not (one / "INSTALLER").exists()})


def _remove(paths: set[Path]) -> None:
    for path in paths:
        shutil.rmtree(path, ignore_errors=True)
        with suppress(OSError):
            path.unlink()
