"""The file that `--output` names."""

import os
from pathlib import Path

from alignment.messages import InputError


def check_output(path: str, inputs: list[str]) -> None:
    """Fails before the work is done, not after it."""
    target = Path(path)
    if target.exists() and any(Path(name).exists() and target.samefile(name) for name in inputs):
        raise InputError("The output would overwrite this input. Choose another name.", file=path)
    if target.is_dir() or not os.access(target.parent, os.W_OK):
        raise InputError("No file can be written here. Check the folder.", file=path)


def save(path: str, content: bytes) -> None:
    try:
        Path(path).write_bytes(content)
    except OSError as error:
        cause = error.strerror or ""
        raise InputError("It cannot be written: %(cause)s.", file=path, cause=cause) from None
