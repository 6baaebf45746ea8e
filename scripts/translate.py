"""Refresh the catalogues from the sources, compile them, and list what is left to translate.

Run `python -m scripts.translate`. It needs GNU gettext; users get the compiled files.
"""

import re
import shutil
import subprocess
import sys
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parents[1]
CATALOGUES = sorted(ROOT.glob("annotations/locale/*/LC_MESSAGES/django.po"))
NO_GETTEXT = "GNU gettext is not installed (apt install gettext, or brew install gettext)."
ADVICE = "Run `python -m scripts.translate`, edit these entries in django.po, and run it again."

_SOURCES = (
    "templates/**/*.html",
    "annotations/**/*.py",
    "aligner_site/**/*.py",
    "alignment/**/*.py",
)
# The command line speaks English.
_COMMAND_LINE = ("annotations/management/", "annotations/installation/backups/")
# Beside xgettext's own: _, gettext and ngettext.
_KEYWORDS = """
    gettext_lazy gettext_noop ngettext_lazy:1,2 pgettext:1c,2 pgettext_lazy:1c,2 npgettext:1c,2,3
    Message InputError ChoiceNeeded ModelUnavailable NoText IsLatex
"""
_HEADER = r"""msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=(n != 1);\n"

"""
# What Python, JavaScript or the browser reads in a string: gaps, per cent signs, tags, entities.
_MARKUP = re.compile(r"%\(\w+\)[.\d]*[a-z]|%%|\{\w*\}|</?\w[^>]*>|&#?\w+;")

_Entries = dict[str | tuple[str, int], str]


def has_gettext() -> bool:
    return shutil.which("xgettext") is not None


def extract() -> bytes:
    """Every marked string of the product, as a catalogue without translations."""
    paths = [path for pattern in _SOURCES for path in sorted(ROOT.glob(pattern))]
    names = [path.relative_to(ROOT).as_posix() for path in paths]
    names = [name for name in names if not name.startswith(_COMMAND_LINE)]
    with TemporaryDirectory() as folder:
        for name in names:
            source, copy = (ROOT / name).read_text("utf-8"), Path(folder, name)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(templatize(source) if name.endswith(".html") else source, "utf-8")
        options = "-L Python --from-code=UTF-8 --add-location=file --add-comments=Translators"
        keywords = [f"--keyword={keyword}" for keyword in _KEYWORDS.split()]
        found = _run("xgettext", f"--directory={folder}", *options.split(), *keywords, *names)
    return _HEADER.encode() + found.partition(b"\n\n")[2]


def refresh(catalogue: Path, strings: bytes) -> None:
    merged = _run("msgmerge", "--quiet", "--previous", str(catalogue), "-", given=strings)
    kept = _run("msgattrib", "--no-obsolete", "--no-wrap", "--add-location=file", given=merged)
    catalogue.write_bytes(kept)
    catalogue.with_suffix(".mo").write_bytes(_compile(kept))


def faults(catalogue: Path, strings: bytes) -> list[str]:
    """What keeps a catalogue from being the complete translation of `strings`."""
    source = catalogue.read_bytes()
    english = _entries(_compile(_run("msgen", "-", given=strings)))
    translated = _entries(_compile(source))
    found = [f"no longer in the sources: {key!r}" for key in translated if key not in english]
    if b"\n#~" in source:
        found.append("obsolete entries (#~) are left")
    for key, original in english.items():
        if key not in translated:
            found.append(f"missing, untranslated or fuzzy: {original!r}")
        elif sorted(_MARKUP.findall(original)) != sorted(_MARKUP.findall(translated[key])):
            found.append(f"placeholders or markup differ: {original!r}")
    compiled = catalogue.with_suffix(".mo")
    if not compiled.exists() or _entries(compiled.read_bytes()) != translated:
        found.append(f"{compiled.name} is stale")
    return found


def _compile(catalogue: bytes) -> bytes:
    """Fuzzy and untranslated entries are left out."""
    return _run("msgfmt", "--no-hash", "-", given=catalogue)


def _entries(compiled: bytes) -> _Entries:
    entries: _Entries = vars(GNUTranslations(BytesIO(compiled)))["_catalog"]
    return {key: text for key, text in entries.items() if key}


def _run(program: str, *arguments: str, given: bytes = b"") -> bytes:
    done = subprocess.run([program, "-o", "-", *arguments], input=given, capture_output=True)
    if done.returncode:
        raise SystemExit(done.stderr.decode(errors="replace"))
    return done.stdout


def main() -> int:
    if not has_gettext():
        raise SystemExit(NO_GETTEXT)
    strings, left = extract(), 0
    for catalogue in CATALOGUES:
        refresh(catalogue, strings)
        found = faults(catalogue, strings)
        print(f"{catalogue.relative_to(ROOT)}: {len(found)} to mend", *found, sep="\n  ")
        left += len(found)
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
