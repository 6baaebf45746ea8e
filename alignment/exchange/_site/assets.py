"""The style sheets, scripts and typeface that every site carries."""

from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from importlib.resources import files

from alignment.exchange._site import reading

_FOLDERS = {"": ("alignment.exchange._site", "static"), "typeface/": ("alignment", "typeface")}
_ENDINGS = (".css", ".js", ".woff2", ".txt", ".svg")


@cache
def assets() -> Mapping[str, bytes]:
    """By their names within the folder `assets`."""
    found = dict(reading.assets())
    for prefix, (package, folder) in _FOLDERS.items():
        for one in files(package).joinpath(folder).iterdir():
            if one.name.endswith(_ENDINGS):
                found[prefix + one.name] = one.read_bytes()
    return dict(sorted(found.items()))


def stamped(name: str, content: bytes) -> str:
    """An address that changes with the file, so that no browser mixes two states of a site."""
    return f"{name}?{sha256(content).hexdigest()[:8]}"


@cache
def asset_address(name: str) -> str:
    return stamped(f"assets/{name}", assets()[name])
