"""Why pip failed, and what to do about it, in words for somebody who has never heard of pip."""

import platform
import re
import sysconfig

_NOT_FOUND = re.compile(r"No matching distribution found for ([\w.-]+)")
_ON_THIS_COMPUTER = {
    r"Errno (28|69|122)\b|WinError 112\b": (
        "The disk is full. Free some space on it, also in the folder for temporary files."
    ),
    r"Long Path support|WinError 206\b|File name too long": (
        "The path of this folder is too long. Move it to a short one, such as C:\\Crossline."
    ),
    r"WinError 32\b": "A file is in use. Close Crossline if it is still running in another window.",
    r"\[Errno (1|13|30)\] (?!Forbidden).*: '|WinError 5\b": (
        "A file could not be written. Move this folder to a place that belongs to you."
    ),
}
_ON_THE_WAY = {
    r"ssl module in Python is not available|SSL module is not available": (
        "This Python cannot make secure connections. Take one from python.org."
    ),
    r"CERTIFICATE_VERIFY_FAILED|SSLCertVerificationError|CA certificate bundle": (
        "The download server's certificate was not accepted. Check this computer's date. If your "
        "institution inspects connections, ask for its certificate file and name it in PIP_CERT."
    ),
    r"ProxyError|\b407 Client Error": (
        "The proxy server could not be reached, or wants a password. Check HTTPS_PROXY and the "
        "system's proxy settings, or use another network."
    ),
    r"\b40[13] Client Error|HTTP error 40[13]": (
        "The download was forbidden, perhaps by your institution's firewall. Use another network."
    ),
    r"too many 5\d\d error|\b5\d\d Server Error|HTTP error 5\d\d": (
        "The download server has a fault. Wait a while."
    ),
    r"DO NOT MATCH THE HASHES|Wheel .* is invalid|incomplete-download|IncompleteRead": (
        "A download arrived damaged or incomplete. Check the internet connection."
    ),
    r"connection error|Connect\w*Error|ReadTimeout|timed out|ProtocolError|SSLError": (
        "The download server could not be reached. Check the internet connection."
    ),
}
_UNKNOWN = "The lines above tell why."


def cause_of(errors: str, log: str = "") -> str:
    """`errors` is what pip printed as such, and `log` its full account."""
    # Pip warns of each attempt that failed, also if the next one succeeds.
    errors = re.sub(r"(?m)^\s*WARNING: Retrying.*", "", errors)
    if cause := _first_match(_ON_THIS_COMPUTER, errors):
        return cause
    if wanted := _NOT_FOUND.search(errors):
        # Pip says the same of a package whose page it could not fetch. Only its log tells which.
        page = re.sub(r"[-_.]+", "-", wanted[1].lower())
        unfetched = "\n".join(re.findall(rf"Could not fetch URL \S+/{page}/: .*", log))
        return _first_match(_ON_THE_WAY, unfetched) or _no_build(wanted[1])
    if "ResolutionImpossible" in errors:
        return _no_build("one of the packages named above")
    return _first_match(_ON_THE_WAY, errors) or _UNKNOWN


def is_local(cause: str) -> bool:
    """Whether it would stop a download from any other server as well."""
    return cause in _ON_THIS_COMPUTER.values()


def is_on_the_way(cause: str) -> bool:
    return cause in _ON_THE_WAY.values()


def _first_match(causes: dict[str, str], text: str) -> str | None:
    return next((cause for sign, cause in causes.items() if re.search(sign, text)), None)


def _no_build(package: str) -> str:
    # A Mac's Python names the oldest system that it would run on, and often both processors.
    mac = platform.mac_ver()[0]
    system = f"macOS {mac}, {platform.machine()}" if mac else sysconfig.get_platform()
    return (
        f"There is no build of {package} for Python {platform.python_version()} on this system "
        f"({system}). “Installing” in the manual lists what works (docs/installing.md)."
    )
