"""The commands that start without Django's apps, which no test inside this process can show."""

import json
import os
import subprocess
import sys

from tests import texts

# One process runs them all, to keep this short. Loading any model of the app would raise.
_EACH = """
import json, sys
from django.apps import apps
from aligner_site.console import main
for words in json.loads(sys.argv[1]):
    sys.argv = ["crossline", *words.split()]
    try:
        main()
    except SystemExit as end:
        print("status", end.code, file=sys.stderr)
assert not apps.ready
"""


def test_they_write_their_formats_and_word_their_errors(tmp_path):
    for name, text in (("a.txt", texts.FIRST), ("b.txt", texts.SECOND)):
        (tmp_path / name).write_text(text, "utf-8")
    lines = [
        "segment a.txt",
        "align a.txt b.txt --model none --output gold.jsonl",
        "align a.txt b.txt --model none --level word --output words.html",
        "evaluate gold.jsonl --model none --grid",
        "align a.txt missing.txt --model none",
    ]
    done = subprocess.run(
        [sys.executable, "-c", _EACH, json.dumps(lines)],
        cwd=tmp_path,
        env=os.environ
        | {"CROSSLINE_DATA_DIR": str(tmp_path), "PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    segmented, measured = map(json.loads, done.stdout.splitlines())
    assert (segmented["language"], measured["link_f1"]) == ("de", 1)
    assert "<html" in (tmp_path / "words.html").read_text("utf-8")
    assert "missing.txt" in done.stderr and done.stderr.endswith("status 1\n")
