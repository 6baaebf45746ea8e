"""Somebody at the workbench of a real server, without the browser."""

import json
import re
import ssl
from http.cookiejar import CookieJar
from typing import Any
from urllib.parse import urlsplit
from urllib.request import HTTPCookieProcessor, HTTPSHandler, ProxyHandler, Request, build_opener
from uuid import uuid4

_PATIENCE = 60


class Visitor:
    """Follows a sign-in link, and keeps its cookies. Any answer but a success raises `OSError`."""

    def __init__(self, link: str, trust: ssl.SSLContext | None = None) -> None:
        self.origin = "{}://{}".format(*urlsplit(link))
        self.cookies = CookieJar()
        handlers = HTTPCookieProcessor(self.cookies), ProxyHandler({}), HTTPSHandler(context=trust)
        self._opener = build_opener(*handlers)
        self.first_page = self.get(link.removeprefix(self.origin))

    def get(self, path: str) -> str:
        return self.download(path).decode()

    def download(self, path: str) -> bytes:
        return self._send(Request(self.origin + path))

    def post(self, path: str, body: bytes, kind: str = "application/x-www-form-urlencoded") -> str:
        token = next(cookie.value for cookie in self.cookies if cookie.name == "crossline_csrf")
        headers = {"Content-Type": kind, "X-CSRFToken": token or "", "Origin": self.origin}
        return self._send(Request(self.origin + path, body, headers)).decode()

    def _send(self, request: Request) -> bytes:
        with self._opener.open(request, timeout=_PATIENCE) as answer:
            return bytes(answer.read())


class Annotator(Visitor):
    """`acknowledged` holds the key of each edit that the server has called saved."""

    def __init__(self, link: str, layer: int, trust: ssl.SSLContext | None = None) -> None:
        super().__init__(link, trust)
        self.path = f"/layers/{layer}/"
        self.token = re.findall(r'data-token="([^"]+)"', self.get(self.path))[0]
        self.acknowledged: list[str] = []
        self._key = uuid4().hex

    def edit(self, **edit: Any) -> None:
        """After a failure the next call has the same key, as the workbench's outbox would."""
        body = json.dumps(edit | {"token": self.token, "key": self._key}).encode()
        self.token = json.loads(self.post(f"{self.path}edits/", body, "application/json"))["token"]
        self.acknowledged.append(self._key)
        self._key = uuid4().hex
