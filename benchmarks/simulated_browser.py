"""The requests of a workbench at which somebody decides one segment after another.

Sixty of these share the processor with the server that they measure, so they are coroutines that
write HTTP by hand. Each request has a connection of its own, as behind the documented nginx.
"""

import asyncio
import json
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit
from uuid import uuid4

from scripts.annotating import Annotator

# These follow details.js, focus.js and page.js in static/js/workbench/.
_DETAILS_AFTER, _FOCUS_AFTER, _GIVE_UP_AFTER = 0.04, 10, 15
# panes.js fetches 80 segments around the screen's middle when its edge is 16 from their end.
_EDITS_A_WINDOW = 20


@dataclass
class Tally:
    """`seconds` has the times of each kind of request, from when it was due."""

    seconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    errors: list[str] = field(default_factory=list)
    acknowledged: list[str] = field(default_factory=list)


class SimulatedBrowser:
    """One that `asks_twice` fetches the details by a request of their own, as 0.1.0's did."""

    def __init__(
        self, annotator: Annotator, edits: Sequence[dict[str, Any]], tally: Tally, asks_twice: bool
    ) -> None:
        self._edits, self._tally, self._asks_twice = edits, tally, asks_twice
        self._address, self._path = urlsplit(annotator.origin), annotator.path
        self._token = annotator.token
        cookies = {cookie.name: cookie.value for cookie in annotator.cookies}
        self._headers = (
            f"Host: {self._address.netloc}\r\nOrigin: {annotator.origin}\r\nHX-Request: true\r\n"
            f"Cookie: {'; '.join(f'{name}={value}' for name, value in cookies.items())}\r\n"
            f"X-CSRFToken: {cookies['crossline_csrf']}\r\n"
        )
        annotator.get(f"{self._path}details/?at={_segments(edits[0])[0]}")

    async def work(self, start: float, lead: int) -> None:
        """A key a second. It sends an edit, and moves the focus on to the next.

        `lead` shifts the rarer requests, so that not everybody sends them in the same second.
        """
        keys = [(start + n, _segments(edit)) for n, edit in enumerate(self._edits[1:])]
        async with asyncio.TaskGroup() as beside:
            for number, (due, focused) in enumerate(keys):
                if (number + lead) % _FOCUS_AFTER == 0:
                    form = f"at={focused[0]}", "application/x-www-form-urlencoded"
                    beside.create_task(self._ask("focus", due, "focus/", *form))
                if (number + lead) % _EDITS_A_WINDOW == 0:
                    for end in next(e["links"][0] for e in self._edits[number:] if "links" in e):
                        beside.create_task(self._ask("window", due, f"window/?at={end}"))
            for edit, (due, focused) in zip(self._edits, keys, strict=False):
                if not await self._edit(edit, due, "" if self._asks_twice else focused[0]):
                    return
                # While the next edit is on its way, the panel is not fetched.
                if self._asks_twice and time.monotonic() < due + 1:
                    beside.create_task(self._look(focused[0], due))

    async def _edit(self, edit: dict[str, Any], due: float, details_at: str) -> bool:
        key, kind = uuid4().hex, "edit and details" if details_at else "edit"
        more = {"texts": {"a": 1, "b": 1}, "token": self._token, "key": key}
        body = json.dumps(edit | more | {"details_at": details_at})
        if answer := await self._ask(kind, due, "edits/", body, "application/json"):
            found = json.loads(answer)
            if details_at and details_at not in found.get("details", ""):
                self._tally.errors.append("The answer lacks the details.")
            self._token = found["token"]
            self._tally.acknowledged.append(key)
        return bool(answer)

    async def _look(self, at: str, pressed: float) -> None:
        await self._ask("details", time.monotonic() + _DETAILS_AFTER, f"details/?at={at}")
        self._tally.seconds["edit and details"].append(time.monotonic() - pressed - _DETAILS_AFTER)

    async def _ask(self, kind: str, due: float, path: str, body: str = "", type: str = "") -> bytes:
        await asyncio.sleep(due - time.monotonic())
        head = f"{'POST' if body else 'GET'} {self._path}{path} HTTP/1.0\r\n{self._headers}"
        head += f"Content-Type: {type}\r\nContent-Length: {len(body)}\r\n" if body else ""
        try:
            answer = await asyncio.wait_for(self._exchange(f"{head}\r\n{body}"), _GIVE_UP_AFTER)
        except OSError as error:
            answer = repr(error).encode()
        self._tally.seconds[kind].append(time.monotonic() - due)
        if answer[9:12] in (b"200", b"204"):
            return answer.partition(b"\r\n\r\n")[2]
        self._tally.errors.append(f"{kind}: {answer[:40].decode().splitlines()[:1]}")
        return b""

    async def _exchange(self, request: str) -> bytes:
        reader, writer = await asyncio.open_connection(self._address.hostname, self._address.port)
        try:
            writer.write(request.encode())
            return await reader.read()
        finally:
            writer.close()


def _segments(edit: dict[str, Any]) -> list[str]:
    return list(edit.get("segments") or edit["links"][0])
