"""The style sheet and the script that the reading pages share."""

from importlib.resources import files

STYLES, SCRIPTS = ("reading.css",), ("reading.js",)
_SHEETS = ("text.css", "controls.css", "print.css")
_BEHAVIOURS = ("page.js", "switches.js", "lighting.js", "choosing.js", "keys.js")


def assets() -> dict[str, bytes]:
    """A page in a folder cannot import modules, so the scripts are joined in one private scope."""
    folder = files(__package__).joinpath("static")
    sheet, script = (
        b"\n".join(folder.joinpath(name).read_bytes() for name in names)
        for names in (_SHEETS, _BEHAVIOURS)
    )
    return {STYLES[0]: sheet, SCRIPTS[0]: b'(() => {\n"use strict";\n' + script + b"})();\n"}
