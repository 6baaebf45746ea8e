"""Print real texts: compile the LaTeX with LuaLaTeX, and convert the Word files with LibreOffice.

    python -m benchmarks.printing DATA FOLDER [NAME ...]

It needs latexmk, LibreOffice and pdfinfo. The PDF files stay in FOLDER, to be looked at. Times are
the CPU times of those programs. It fails if a file does not compile.
"""

import argparse
import io
import os
import re
import subprocess
import sys
from pathlib import Path

import django
from django.core.management import call_command

_WERTHER, _NACHT = "books/werther-17*[47].txt", "tei-pairs/*-nacht.xml"
_WERNER = "files/real/dta-werner-*.xml tei-pairs/werner-altered.xml"
_SAMPLES = {
    "werther": ("latex", _WERTHER),
    "darwin": ("latex", "witnesses/darwin-origin-1/*.txt"),
    "sapientia": ("latex", "witnesses/sapientia/*.txt"),
    "nacht": ("latex", _NACHT),
    "whitman": ("latex", "tei-pairs/whitman-*.xml"),
    "werner": ("latex", _WERNER),
    "werther-facing": ("latex-parallel", _WERTHER),
    "werner-facing": ("latex-parallel", _WERNER),
    "frankenstein-facing": ("latex-parallel", "books/frankenstein-18[13][18].txt"),
    "werther-word": ("docx", _WERTHER),
    "sapientia-word": ("docx", "witnesses/sapientia/*.txt"),
}


def _run(folder: Path, *command: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, cwd=folder, capture_output=True, text=True, errors="replace", check=False
    )


def _printed(data: Path, folder: Path, name: str) -> bool:
    format, patterns = _SAMPLES[name]
    files = [str(file) for pattern in patterns.split() for file in sorted(data.glob(pattern))]
    file = folder / f"{name}.{'docx' if format == 'docx' else 'tex'}"
    options = ("--model", "none", "--format", format, "--output", str(file))
    call_command("collate", *files, *options, stderr=io.StringIO())
    start, details = os.times().children_user, ""
    if format == "docx":
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        done = _run(folder, "soffice", profile, "--headless", "--convert-to", "pdf", file.name)
    else:
        settings = ("-lualatex", "-e", "$max_repeat=20", "-interaction=nonstopmode")
        done = _run(folder, "latexmk", *settings, file.name)
        log = file.with_suffix(".log").read_text("utf-8", "replace")
        runs, overfull = (
            (done.stdout + done.stderr).count("Run number"),
            log.count(r"Overfull \hbox"),
        )
        details = f", {runs} runs, {overfull} lines too long"
    seconds = os.times().children_user - start
    pages = re.search(r"Pages:\s+(\d+)", _run(folder, "pdfinfo", f"{name}.pdf").stdout)
    result = f"{pages[1]} pages" if pages and not done.returncode else "FAILED"
    print(f"{name}: {result}, {seconds:.0f} s{details}", flush=True)
    return result != "FAILED"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds books/ and witnesses/")
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(_SAMPLES))
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    os.environ["DJANGO_SETTINGS_MODULE"] = "aligner_site.settings"
    django.setup()
    results = [_printed(given.data, given.folder.resolve(), one) for one in given.names or _SAMPLES]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
