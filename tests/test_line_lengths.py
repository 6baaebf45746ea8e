"""Ruff holds the Python to its line length. This holds the rest of the source to one."""

from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
LONGEST = 120


@pytest.mark.parametrize("pattern", ["templates/**/*.html", "static/**/*.css", "static/**/*.js"])
def test_no_line_runs_off_the_screen(pattern):
    lengths = {
        f"{path.relative_to(ROOT)}:{number}": len(line)
        for path in ROOT.glob(pattern)
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
    }
    assert lengths
    assert [place for place, length in lengths.items() if length > LONGEST] == []
