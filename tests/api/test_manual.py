import os
import re
import subprocess
import sys
from pathlib import Path

from alignment.release import read_release
from annotations.people.tokens import issue_token
from tests import texts
from tests.browser.conftest import worker

__all__ = ["worker"]

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "api.md").read_text("utf-8")


def test_the_manuals_script_leads_from_two_files_to_a_gold_release(
    live_server, worker, lead, tmp_path
):
    (script,) = re.findall(r"^```python\n(.*?)^```", PAGE, re.M | re.S)
    (tmp_path / "first.txt").write_text(texts.FIRST, "utf-8")
    (tmp_path / "second.txt").write_text(texts.SECOND, "utf-8")
    token = issue_token(actor=lead, name="Manual")
    variables = {**os.environ, "SERVER": live_server.url, "TOKEN": token, "no_proxy": "*"}
    subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, env=variables, check=True, timeout=90
    )
    (pair,) = read_release((tmp_path / "gold.zip").read_bytes()).pairs
    assert pair.gold.links >= texts.LINKS
