"""The parts of `serve`: the socket, the database's schema, and the link that signs in."""

import gc
import socket
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.servers.basehttp import get_internal_wsgi_application
from django.urls import reverse
from waitress import create_server

from annotations.installation.backups import backup_path, write_backup
from annotations.installation.schema import Schema
from annotations.models import User
from annotations.people.accounts import issue_sign_in_token

DEFAULT_PORT = 8765


def listen(port: int) -> socket.socket:
    return socket.create_server(("127.0.0.1", port))


def web_server(listener: socket.socket) -> Any:
    # A full collection of garbage stops all requests, and would take half of a book's synopsis.
    gc.set_threshold(2000, 10, 200)
    # Only a proxy may say who is asking, and `listen` lets none in but one on this machine.
    proxy = {
        "trusted_proxy": "127.0.0.1",
        "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto",
    }
    return create_server(
        get_internal_wsgi_application(),
        sockets=[listener],
        threads=6,
        connection_limit=400,
        # Beyond these sizes waitress buffers in a file, and on a full disk drops the connection.
        # On a team's server, strangers must not be able to fill the memory with what they send.
        outbuf_overflow=2**31,
        inbuf_overflow=2**19 if settings.PUBLIC_URL else settings.UPLOAD_LIMIT + 1,
        # Up to here a request gets Crossline's own explanation that it is too large.
        max_request_body_size=max(5 * settings.UPLOAD_LIMIT, 2**30),
        **(proxy if settings.PUBLIC_URL else {}),
    )


def migrate() -> Path | None:
    """Bring the database up to date. If it held anything, the answer is the backup made before."""
    schema, backup = Schema(), None
    schema.refuse_if_newer()
    if schema.pending:
        if schema.has_users():
            write_backup(backup := backup_path("before-upgrade"))
        call_command("migrate", verbosity=0)
    return backup


def sign_in_url(user: User, port: int) -> str:
    path = reverse("sign-in-link", args=[issue_sign_in_token(user=user)])
    return (settings.PUBLIC_URL or f"http://127.0.0.1:{port}") + path
