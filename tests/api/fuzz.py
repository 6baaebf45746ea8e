"""Run Schemathesis against a throwaway server: `python -m tests.api.fuzz PATH/TO/st [OPTION...]`.

Options that are not listed here go to `st run`.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from threading import Thread

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import transaction
from waitress import create_server

from scripts import daemons
from scripts.server import open_installation, working

_CHECKS = "not_a_server_error,status_code_conformance,response_schema_conformance"
_HOOKS = Path(__file__).with_name("fuzz_hooks.py").resolve()


def main():
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("st")
    parser.add_argument("--postgresql", action="store_true")
    parser.add_argument("--keep", action="store_true", help="roll no request back")
    given, options = parser.parse_known_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        # The scene's lead is no administrator either, so no generated name fetches a model.
        variables = {"CROSSLINE_MODELS": "none", "HF_HUB_OFFLINE": "1"}
        if given.postgresql:
            variables["DATABASE_URL"] = stack.enter_context(daemons.postgresql(durable=False)).url
        open_installation(folder, **variables)
        token = _set_the_scene(folder / "requests.json")
        settings.UPLOADS_A_MINUTE = settings.STRANGERS_REQUESTS_A_MINUTE = 10**6
        if given.keep:
            stack.enter_context(working(folder, **variables))
        else:
            settings.MIDDLEWARE.append("tests.api.fuzz.rolled_back")
        server = create_server(get_wsgi_application(), host="127.0.0.1", port=0)
        Thread(target=server.run, daemon=True).start()
        command = [given.st, "run", f"http://127.0.0.1:{server.effective_port}/api/v1/schema/"]
        command += ["--checks", _CHECKS, "--header", f"Authorization: Bearer {token}", *options]
        environment = os.environ | {"SCHEMATHESIS_HOOKS": str(_HOOKS)}
        return subprocess.run(command, cwd=folder, env=environment).returncode


def rolled_back(get_response):
    def middleware(request):
        with transaction.atomic():
            response = get_response(request)
            transaction.set_rollback(True)
        return response

    return middleware


def _set_the_scene(path):
    """Write down a request that works for each operation, and return the lead's token."""
    from annotations.api.resources import OPERATIONS
    from annotations.models import Role, User
    from annotations.people.accounts import create_project
    from annotations.people.tokens import issue_token
    from tests.api.scene import Scene
    from tests.building import member

    lead = User.objects.create_user("lead")
    project = create_project(actor=lead, name="Edition")
    scene = Scene(project, lead, member(project, "annotator", Role.ANNOTATOR))
    requests = {one.name: scene.request(one.name, lead) for one in OPERATIONS}
    path.write_text(json.dumps(requests, default=bytes.decode))
    return issue_token(actor=lead, name="Fuzzing")


if __name__ == "__main__":
    sys.exit(main())
