"""The Firefox on this machine, driven through WebDriver BiDi.

Playwright needs a build of its own, or commands that Debian's Firefox does not know yet.
"""

import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from websockets.sync.client import connect

BACKSPACE, ENTER, SHIFT, CONTROL, ESCAPE = "\ue003\ue006\ue008\ue009\ue00c"
END, HOME, LEFT = "\ue010\ue011\ue012"

_PATIENCE = 120
# Under remote control Firefox stops its updates and reports by itself. These stop the rest.
_QUIET = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "nimbus.rollouts.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "browser.region.network.url": "",
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
}
_FIND = """([selector, text]) => {
  if (document.readyState !== "complete") return;
  const found = [...document.querySelectorAll(selector)].find(
    (one) => one.checkVisibility() && one.textContent.replace(/\\s+/g, " ").includes(text));
  found?.scrollIntoView({ block: "nearest" });
  return found;
}"""


def find_firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


@contextmanager
def firefox(profile):
    """`profile` is an empty folder."""
    downloads = {"browser.download.folderList": 2, "browser.download.dir": str(profile)}
    chosen = _QUIET | downloads | {"browser.download.alwaysOpenPanel": False}
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in chosen.items())
    (profile / "user.js").write_text("".join(lines))
    command = [find_firefox(), "--headless", "--profile", profile, "--remote-debugging-port=0"]
    # Without this, a released Firefox ignores the choice of a server for its settings.
    environment = os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with subprocess.Popen(command, env=environment) as process:
        try:
            written = profile / "WebDriverBiDiServer.json"
            _until(lambda: written.exists() and written.read_text(), "Firefox to start")
            address = "ws://{ws_host}:{ws_port}/session".format(**json.loads(written.read_text()))
            with connect(address, proxy=None, max_size=None, ping_interval=None) as socket:
                yield Tab(socket)
        finally:
            process.terminate()


def _until(get, awaited):
    deadline = time.monotonic() + _PATIENCE
    while not (found := get()):
        assert time.monotonic() < deadline, f"Waited in vain for {awaited}"
        time.sleep(0.1)
    return found


class Tab:
    """An element is named by a selector and a part of its text, and is waited for."""

    def __init__(self, socket):
        self._socket, self._numbers, self._events = socket, count(), []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded", "browsingContext.downloadEnd"])
        self.context = self.send("browsingContext.create", type="tab")["context"]
        size = {"width": 1280, "height": 720}
        self.send("browsingContext.setViewport", context=self.context, viewport=size)
        # Firefox logs a breach of the content policy where BiDi does not listen.
        report = """() => addEventListener("securitypolicyviolation",
          (event) => console.error(event.violatedDirective, event.blockedURI))"""
        self.send("script.addPreloadScript", functionDeclaration=report)

    def send(self, method, *, may_fail=False, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(_PATIENCE))).get("id") != number:
            self._events.append(answer)
        assert may_fail or answer["type"] == "success", answer
        return answer.get("result", {})

    def _heard(self, method):
        self.send("session.status")
        return [event["params"] for event in self._events if event["method"] == method]

    def take_errors(self):
        lines, self._events = self._heard("log.entryAdded"), []
        return [line["text"] for line in lines if line["level"] == "error"]

    def goto(self, url):
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def reload(self):
        self.send("browsingContext.reload", context=self.context, wait="complete")

    def find(self, selector, text=""):
        asked = {
            "expression": f"({_FIND})({json.dumps([selector, text])})",
            "target": {"context": self.context},
            "awaitPromise": False,
        }

        def look():
            # It fails while the page is being left.
            answer = self.send("script.evaluate", may_fail=True, **asked)
            return answer.get("result", {}).get("sharedId")

        return {"sharedId": _until(look, (selector, text))}

    def click(self, selector, text=""):
        origin = {"type": "element", "element": self.find(selector, text)}
        move = {"type": "pointerMove", "x": 0, "y": 0, "origin": origin}
        steps = [{"type": step, "button": 0} for step in ("pointerDown", "pointerUp")]
        self._act("pointer", [move, *steps])

    def press(self, *chords):
        """The keys of a chord, such as CONTROL + "z", are held together."""
        steps = (
            {"type": step, "value": key}
            for chord in chords
            for step, keys in (("keyDown", chord), ("keyUp", chord[::-1]))
            for key in keys
        )
        self._act("key", list(steps))

    def _act(self, kind, actions):
        source = {"type": kind, "id": kind, "actions": actions}
        self.send("input.performActions", context=self.context, actions=[source])

    def choose_file(self, selector, path):
        element = self.find(selector)
        self.send("input.setFiles", context=self.context, element=element, files=[str(path)])

    def download(self, selector, text):
        earlier = len(self._heard("browsingContext.downloadEnd"))
        self.click(selector, text)
        (ended,) = _until(lambda: self._heard("browsingContext.downloadEnd")[earlier:], text)
        return Path(ended["filepath"]).read_bytes()
