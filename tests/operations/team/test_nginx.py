"""The manual's own nginx configuration, on loopback with a certificate made for the test."""

import re
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode

import pytest
from axes.models import AccessAttempt

from annotations.models import Work
from annotations.works.pairs import own_layer
from scripts.annotating import Annotator, Visitor
from scripts.daemons import Daemon, find, free_port
from scripts.server import run_command, serving
from tests import texts
from tests.operations.scenes import link_next

_MANUAL = Path(__file__).parents[3] / "docs" / "deployment.md"
_AROUND = """daemon off; master_process off; pid nginx.pid; events {}
http { client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path other;
uwsgi_temp_path other; scgi_temp_path other; %s }"""
_CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 "
    "-subj /CN=localhost -addext subjectAltName=DNS:localhost -keyout key.pem -out chain.pem"
)


@contextmanager
def nginx(folder, secure, plain, crossline):
    """Gives what trusts its certificate."""
    subprocess.run(_CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
    site = re.findall(r"```nginx\n(.*?)```", _MANUAL.read_text(encoding="utf-8"), re.DOTALL)[0]
    for written, here in {
        "listen 443": f"listen 127.0.0.1:{secure}",
        "listen 80": f"listen 127.0.0.1:{plain}",
        "https://crossline.example.org": f"https://localhost:{secure}",
        "crossline.example.org": "localhost",
        "http://127.0.0.1:8765": crossline,
        "/etc/ssl/crossline": str(folder),
    }.items():
        assert written in site
        site = site.replace(written, here)
    (folder / "nginx.conf").write_text(_AROUND % site)
    command = [find("nginx"), "-p", str(folder), "-c", "nginx.conf", "-e", "error.log"]
    answers = lambda: socket.create_connection(("127.0.0.1", secure)).close()  # noqa: E731
    with Daemon(command, "", answers).running():
        yield ssl.create_default_context(cafile=folder / "chain.pem")


def test_a_team_works_through_nginx(variables, pair, lead, tmp_path, capfd):
    secure, plain = free_port(), free_port()
    origin = variables["CROSSLINE_URL"] = f"https://localhost:{secure}"
    with (
        serving(tmp_path, "--no-worker", **variables) as server,
        nginx(tmp_path, secure, plain, server.url) as trust,
    ):
        link = run_command(tmp_path, "signin", "lead", **variables).stdout.strip()
        assert link.startswith(f"{origin}/sign-in/")
        annotator = Annotator(link, own_layer(pair=pair, actor=lead).pk, trust)
        link_next(annotator, pair)
        assert all(cookie.secure for cookie in annotator.cookies)

        # More than nginx lets through by default.
        form = {"title": "Zwei", "a-text": texts.FIRST, "b-text": texts.SECOND, "x": "x" * 2**21}
        annotator.post("/new/", urlencode(form | {"a-language": "de", "b-language": "de"}).encode())
        assert Work.objects.filter(title="Zwei").exists()
        assert annotator.get("/static/js/site.js")

        stranger = Visitor(f"http://localhost:{plain}/sign-in/", trust)
        assert "Sign in" in stranger.first_page
        stranger.origin = origin
        for _ in range(4):
            stranger.post("/sign-in/", b"username=lead&password=wrong")
        with pytest.raises(HTTPError, match="429"):
            stranger.post("/sign-in/", b"username=lead&password=wrong")
    assert AccessAttempt.objects.get().ip_address == "127.0.0.1"
    log = capfd.readouterr().err
    assert re.search(rf"POST /layers/.*edits/ pk=\d+ 200 \d+ ms user={lead.pk}", log)
    assert link.split("/")[-2] not in log
