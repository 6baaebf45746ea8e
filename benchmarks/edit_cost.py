"""What an edit and the details after it cost the web process, against release 0.1.0.

    python -m benchmarks.edit_cost DATA sqlite
    python -m benchmarks.edit_cost DATA postgresql    starts its own PostgreSQL

0.1.0 is taken from this checkout's history, and stores two editions of Frankenstein with their
draft. Each release then goes through a copy of that, in a process of its own and at the same time.
Today's release works in the shared layer.
The processor time includes SQLite's, and leaves out PostgreSQL's and the HTTP server's.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from typing import Any

from scripts import daemons
from scripts.server import open_installation

_RELEASE = "60353e9"
_CHECKOUT = Path(__file__).resolve().parents[1]
_WARMING, _EDITS = 20, 300


def _store(folder: Path, books: str) -> list[dict[str, Any]]:
    """Runs in 0.1.0, whose load benchmark makes the pair and the edits."""
    load = import_module("benchmarks.server_load")
    lead = import_module("annotations.services.accounts").owner()
    return list(load._edits(load._pair(lead, Path(books), load._EDITED), lead))


def _annotate(folder: Path, sent: str) -> dict[str, list[float]]:
    """Runs in either release. Gives the milliseconds and queries of each kind of request."""
    from django.db import connection
    from django.test import Client

    from annotations.models import Layer, Membership, Pair, Role, User

    pair, user = Pair.objects.get(), User.objects.create_user("annotator")
    Membership.objects.create(project=pair.work.project, user=user, role=Role.ANNOTATOR)
    whose = {"kind": "shared"} if "shared" in Layer.Kind.values else {"annotator": user}
    layer = Layer.objects.create(pair=pair, **whose)
    client, path, token = Client(HTTP_HOST="localhost"), f"/layers/{layer.pk}/", layer.token
    client.force_login(user)
    costs: dict[str, list[float]] = {}

    def ask(kind: str, send: Callable[..., Any], *given: Any) -> Any:
        cost = costs.setdefault(kind, [0, 0])

        def count(execute: Callable[..., Any], *query: Any) -> Any:
            cost[1] += 1 / _EDITS
            return execute(*query)

        with connection.execute_wrapper(count):
            began = time.process_time()
            answer = send(f"{path}{kind}/", *given)
            cost[0] += 1000 * (time.process_time() - began) / _EDITS
        assert answer.status_code < 300, answer
        return answer

    edits = json.loads(sent)
    for number, (edit, following) in enumerate(pairwise(edits)):
        if number == _WARMING:
            costs.clear()
        body = edit | {"token": token, "key": f"key-{number}", "texts": {"a": 1, "b": 1}}
        token = ask("edits", client.post, body, "application/json").json()["token"]
        at = (following.get("segments") or following["links"][0])[0]
        ask("details", client.get, {"at": at})
    return costs


def _in_release(tree: Path, step: str, folder: Path, url: str, given: str) -> Any:
    command = [sys.executable, "-P", __file__, "--step", step, str(folder), url, given]
    environment = os.environ | {"PYTHONPATH": str(tree)}
    return json.loads(subprocess.check_output(command, env=environment))


def _step(name: str, folder: str, url: str, given: str) -> None:
    open_installation(Path(folder), DATABASE_URL=url)
    print(json.dumps({"store": _store, "annotate": _annotate}[name](Path(folder), given)))


def _report(before: dict[str, list[float]], now: dict[str, list[float]]) -> None:
    for kinds in (["edits"], ["details"], ["edits", "details"]):
        then, today = ([sum(one[k][n] for k in kinds) for n in (0, 1)] for one in (before, now))
        print(
            f"{' and '.join(kinds)}: {today[0]:.1f} ms, {today[0] / then[0]:.2f} of {then[0]:.1f};"
            f" {today[1]:.1f} queries, {today[1] / then[1]:.2f} of {then[1]:.1f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("database", choices=["sqlite", "postgresql"])
    asked = parser.parse_args()
    with ExitStack() as running, ThreadPoolExecutor() as pool:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        release, first, second = folder / "release", folder / "first", folder / "second"
        archive = folder / "release.tar"
        subprocess.run(["git", "archive", "-o", archive, _RELEASE], cwd=_CHECKOUT, check=True)
        shutil.unpack_archive(archive, release)
        server = asked.database == "postgresql" and running.enter_context(daemons.postgresql()).url
        url = daemons.new_database(server) if server else ""
        edits = _in_release(release, "store", first, url, str(asked.data.resolve() / "books"))
        sent = json.dumps(edits[: _WARMING + _EDITS + 1])
        shutil.copytree(first, second)
        copy = daemons.new_database(server, like=url) if server else ""
        before = pool.submit(_in_release, release, "annotate", first, url, sent)
        now = pool.submit(_in_release, _CHECKOUT, "annotate", second, copy, sent)
        _report(before.result(), now.result())


if __name__ == "__main__":
    _step(*sys.argv[2:]) if sys.argv[1:2] == ["--step"] else main()
