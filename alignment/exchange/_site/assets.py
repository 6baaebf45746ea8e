"""The style sheets, scripts and typeface that every site carries."""

from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from importlib.resources import files

_FOLDERS = {"": ("alignment.exchange._site", "static"), "typeface/": ("alignment", "typeface")}
_READING_SHEETS = ("text.css", "controls.css", "print.css")
_READING_SCRIPTS = ("page.js", "switches.js", "lighting.js", "choosing.js", "keys.js")
_ENDINGS = (".css", ".js", ".woff2", ".txt", ".svg")


@cache
def assets() -> Mapping[str, bytes]:
    """By their names within the folder `assets`."""
    found = _for_reading()
    for prefix, (package, folder) in _FOLDERS.items():
        for one in files(package).joinpath(folder).iterdir():
            if one.name.endswith(_ENDINGS):
                found[prefix + one.name] = one.read_bytes()
    return dict(sorted(found.items()))


def _for_reading() -> dict[str, bytes]:
    """A page in a folder cannot import modules, so the scripts are joined in one private scope."""
    folder = files("alignment.exchange._site.reading").joinpath("static")
    sheet, script = (
        b"\n".join(folder.joinpath(name).read_bytes() for name in names)
        for names in (_READING_SHEETS, _READING_SCRIPTS)
    )
    return {"reading.css": sheet, "reading.js": b'(() => {\n"use strict";\n' + script + b"})();\n"}


def stamped(name: str, content: bytes) -> str:
    """An address that changes with the file, so that no browser mixes two states of a site."""
    return f"{name}?{sha256(content).hexdigest()[:8]}"


@cache
def asset_address(name: str) -> str:
    return stamped(f"assets/{name}", assets()[name])
