"""Downloading a model into the Hugging Face cache, with its size and progress."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from threading import Event, Thread
from typing import Any

from alignment.embedding._libraries import importing, missing_libraries
from alignment.embedding._model_files import has_vocabulary, is_whole, needed, no_tokenizer
from alignment.embedding._unavailable import ModelUnavailable, cause_of
from alignment.messages import Progress

DOWNLOADING = "downloading"
"""The stage, whose steps are megabytes."""

_MEGABYTE = 10**6
_PATIENCE_SECONDS = 8
_SECONDS_A_REPORT = 0.5
_SECONDS_A_LINE = 20
_DEFAULT_PUBLISHER = "sentence-transformers"
_HUB_NAME = re.compile(r"(?:\w[\w.-]*/)?\w[\w.-]*", re.ASCII)


@dataclass(frozen=True)
class _File:
    name: str
    etag: str
    size: int


class Download:
    """The Hub's client locks each file, so processes that want one model fetch it once."""

    def __init__(self, model: str) -> None:
        self._model = model
        self._writing: tuple[str, str] | None = None
        self._interruption: Exception | None = None

    def run(self, progress: Progress | None = None) -> None:
        """Raises `ModelUnavailable`. Until the end, `progress` is called from another thread."""
        progress = progress or (lambda stage, done, total: None)
        name, commit, files = self._offer()
        discard_orphans(name)
        total, finished = ceil(sum(file.size for file in files) / _MEGABYTE), Event()

        def report() -> None:
            try:
                while True:
                    arrived = sum(_arrived(name, commit, file) for file in files)
                    progress(DOWNLOADING, min(arrived // _MEGABYTE, total - 1), total)
                    if finished.wait(_SECONDS_A_REPORT):
                        return
            except Exception as error:
                self._interruption = error

        reporter = Thread(target=report, daemon=True)
        reporter.start()
        try:
            self._fetch(name, commit, files)
        finally:
            finished.set()
            reporter.join()
            discard_orphans(name)  # A process that this one waited for may have been killed.
        if not downloaded_folder(name):
            raise _no_model(self._model)
        progress(DOWNLOADING, total, total)

    def abandon(self) -> None:
        """For a process that is about to end while another thread is in `run`."""
        if writing := self._writing:
            _remove_parts(*writing)

    def _offer(self) -> tuple[str, str, list[_File]]:
        """Requests without retries, since a download retries for minutes when offline."""
        with importing():
            from huggingface_hub import get_hf_file_metadata, hf_hub_url, model_info

        for name in hub_names(self._model):
            files = []
            # The HTTP client, and so its errors, differ between the Hub's releases.
            try:
                info = model_info(name, timeout=_PATIENCE_SECONDS)
                for file in needed(sibling.rfilename for sibling in info.siblings):
                    url = hf_hub_url(name, file, revision=info.sha)
                    found = get_hf_file_metadata(url, timeout=_PATIENCE_SECONDS)
                    files.append(_File(file, found.etag, found.size))
            except Exception:
                continue
            if not any(file.name == "config.json" for file in files):
                raise _no_model(self._model)
            if not has_vocabulary(file.name for file in files):
                raise no_tokenizer(self._model)
            return name, info.sha, files
        raise not_found(self._model)

    def _fetch(self, name: str, commit: str, files: list[_File]) -> None:
        from huggingface_hub import constants, hf_hub_download

        # Xet, the client's other protocol, writes the file long after its bytes have arrived, and
        # calls the bar from its own threads. Progress and cancelling both need plain HTTP.
        constants.HF_HUB_DISABLE_XET = True
        try:
            for file in files:
                bar = self._bar(name, file)
                hf_hub_download(name, file.name, revision=commit, tqdm_class=bar)
            # The client would record the Hub's newest commit, which may be another one by now.
            _reference(name).parent.mkdir(exist_ok=True)
            _reference(name).write_text(commit)
        except Exception as error:
            if error is self._interruption:
                raise
            raise _broken_off(self._model, name, error) from error
        finally:
            self._writing = None

    def _bar(self, name: str, file: _File) -> type:
        """A progress bar is the only place where the client lets its caller in."""
        from tqdm import tqdm

        download = self

        class Bar(tqdm):
            def __init__(self, **options: Any) -> None:
                super().__init__(disable=True)
                download._writing = name, file.etag

            def update(self, n: float | None = 1) -> None:
                if download._interruption:
                    raise download._interruption

        return Bar


def downloaded_folder(model: str) -> Path | None:
    """The folder of an earlier download that is whole, named after its commit."""
    for name in hub_names(model):
        with suppress(OSError, ModelUnavailable):  # The download that follows will say why.
            commit = _reference(name).read_text().strip()
            if is_whole(folder := _storage(name) / "snapshots" / commit):
                return folder
    return None


def discard_orphans(model: str) -> None:
    """Remove the parts that killed downloads left. The client never takes them up again."""
    with suppress(ModelUnavailable):
        for name in hub_names(model):
            for part in _parts(name, etag=""):
                _discard_orphan(name, part.name.partition(".")[0])


def in_lines(model: str, say: Callable[[str], None]) -> Progress:
    """For a terminal or a log: a line for each tenth, and on a slow connection some between."""
    last = (-1, 0.0)

    def report(stage: str, done: int, total: int) -> None:
        nonlocal last
        tenth, now = 10 * done // total, time.monotonic()
        if tenth != last[0] or now - last[1] > _SECONDS_A_LINE:
            last = tenth, now
            say(f"Downloading the model {model}: {done} of {total} MB")

    return report


def hub_names(model: str) -> list[str]:
    """The names that the model may have there. Without the Hub's client there are none."""
    if missing_libraries() or not _HUB_NAME.fullmatch(model):
        return []
    return [model] if "/" in model else [f"{_DEFAULT_PUBLISHER}/{model}", model]


def not_found(model: str) -> ModelUnavailable:
    return ModelUnavailable(
        "The model %(model)s is not on this computer and could not be downloaded. "
        "Check its name and the internet connection.",
        model=model,
    )


def _no_model(model: str) -> ModelUnavailable:
    return ModelUnavailable(
        "What is published as %(model)s is not a model that Crossline can use.", model=model
    )


def _broken_off(model: str, name: str, error: Exception) -> ModelUnavailable:
    if isinstance(error, OSError) and error.errno:
        return ModelUnavailable(
            "The model %(model)s could not be saved in %(folder)s (%(cause)s). "
            "Make room there or allow writing, and try again.",
            model=model,
            folder=str(_storage(name).parent),
            cause=error.strerror or "",
        )
    return ModelUnavailable(
        "The download of the model %(model)s broke off (%(cause)s). "
        "Check the internet connection, and try again.",
        model=model,
        cause=cause_of(error).partition(" for url")[0].rstrip("."),
    )


def _storage(name: str) -> Path:
    """The cache's layout is documented. Asking the client would import all its HTTP code."""
    with importing():
        from huggingface_hub import constants

    return Path(constants.HF_HUB_CACHE) / "--".join(["models", *name.split("/")])


def _reference(name: str) -> Path:
    """The file that names the commit in use."""
    return _storage(name) / "refs" / "main"


def _parts(name: str, etag: str) -> list[Path]:
    return list(_storage(name).glob(f"blobs/{etag}*.incomplete"))


def _discard_orphan(name: str, etag: str) -> None:
    with importing():
        from filelock import FileLock

    storage = _storage(name)
    lock = storage.parent / ".locks" / storage.name / f"{etag}.lock"
    # A download that is alive holds this lock, and `Timeout` is an `OSError`.
    with suppress(OSError), FileLock(lock, timeout=0):
        _remove_parts(name, etag)


def _remove_parts(name: str, etag: str) -> None:
    for part in _parts(name, etag):
        with suppress(OSError):  # Windows keeps an open file, which the next start then removes.
            part.unlink()


def _arrived(name: str, commit: str, file: _File) -> int:
    """Read from the disk, so that it also shows what another process is fetching."""
    storage = _storage(name)
    with suppress(OSError, ValueError):
        return max(part.stat().st_size for part in _parts(name, file.etag))
    places = storage / "blobs" / file.etag, storage / "snapshots" / commit / file.name
    return file.size if any(place.exists() for place in places) else 0
