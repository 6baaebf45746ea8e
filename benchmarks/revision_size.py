"""What typo fixes add to the database and to a backup, as a ratio to storing whole copies.

    python -m benchmarks.revision_size BOOK.txt [--fixes 1000] [--postgresql]

The book is stored with its sentences, a page every 2,000 characters and a note every 1,000. Every
tenth revision is compared with what was written. PostgreSQL gets a plain VACUUM after every tenth
fix, in place of its autovacuum.
"""

import argparse
import json
import random
import tempfile
import time
import timeit
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any
from unittest.mock import patch

from scripts import daemons
from scripts.server import open_installation

_WHOLE_COPIES = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("book", type=Path)
    parser.add_argument("--fixes", type=int, default=1000)
    parser.add_argument("--postgresql", action="store_true")
    given = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = stack.enter_context(daemons.postgresql()).url if given.postgresql else ""
        open_installation(folder, DATABASE_URL=url)
        _measure(given.book, given.fixes, folder)


def _measure(book: Path, fixes: int, folder: Path) -> None:
    from annotations.models import Text
    from annotations.texts.places import carry_since

    version = _stored(book)
    before, written = _sizes(folder), _fix(version, fixes)
    after = _sizes(folder)
    # Or the whole copies would only fill the room that PostgreSQL keeps free.
    packed = after | {"database": _database_size("VACUUM FULL")}
    with patch.object(Text, "shortened", lambda text: {}):
        _fix(version, _WHOLE_COPIES)
    for name, size in _sizes(folder).items():
        added, whole = after[name] - before[name], (size - packed[name]) / _WHOLE_COPIES * fixes
        print(f"{fixes} fixes add {added / 1e6:.1f} MB to the {name}: {added / whole:.2%}")
    latest = version.current_text()
    slowest = max(version.texts.filter(content="").values_list("number", flat=True))
    baseline = _seconds(version.current_text)
    print(f"Reading the latest revision: {baseline * 1000:.0f} ms of CPU time")
    for name, work in {
        f"Reading revision {slowest}": lambda: version.texts.get(number=slowest),
        "Carrying a place from the first to the latest": lambda: carry_since(latest, 1, (9, 10)),
    }.items():
        print(f"{name}: {_seconds(work) / baseline:.0f} times that")
    wrong = [n for n, summed in written.items() if _sum(version.texts.get(number=n)) != summed]
    print(f"{len(wrong)} of {len(written)} revisions differ from what was written.")


def _stored(book: Path) -> Any:
    from alignment.reading import Anchored, read
    from alignment.segmenting import segment_reading
    from annotations.people.accounts import home_project, owner
    from annotations.works.storing import Source, create_work

    reading = read(book.read_bytes(), book.name)
    text = reading.text
    reading = replace(
        reading,
        sentences=segment_reading(reading, "sentence", "en").segments,
        pages=tuple(Anchored(at, str(at // 2000)) for at in range(0, len(text), 2000)),
        notes=tuple(Anchored(at, text[at : at + 100]) for at in range(0, len(text), 1000)),
    )
    actor, sources = owner(), [Source(reading=reading, siglum="A", language="en")]
    project = home_project(actor=actor)
    return create_work(project=project, actor=actor, title="Book", sources=sources).versions.get()


def _fix(version: Any, fixes: int) -> dict[int, bytes]:
    """Each adds a letter to a word, and so moves all that comes after it."""
    from annotations.people.accounts import owner
    from annotations.texts.corrections import correct_passage

    chance, text, written = random.Random(fixes), version.current_text(), {}
    for done in range(1, fixes + 1):
        at = text.content.index("e", chance.randrange(len(text.content) - 1000))
        text = correct_passage(
            version=version, actor=owner(), number=text.number, span=(at, at + 1), words="ee"
        )
        if done % 10 == 0:
            written[text.number] = _sum(text)
            _database_size()
    return written


def _sum(text: Any) -> bytes:
    fields = [field for field in text._meta.concrete_fields if field.name != "delta"]
    return sha256(json.dumps([getattr(text, one.attname) for one in fields]).encode()).digest()


def _sizes(folder: Path) -> dict[str, int]:
    from annotations.installation.backups import write_backup

    write_backup(backup := folder / "backup.zip")
    return {"database": _database_size(), "backup": backup.stat().st_size}


def _database_size(vacuum: str = "VACUUM") -> int:
    from django.db import connection

    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        else:
            cursor.execute(vacuum)
            cursor.execute("SELECT pg_database_size(current_database())")
        return int(cursor.fetchone()[0])


def _seconds(work: Callable[[], object]) -> float:
    """The least of five, so that no collection of the fixes' garbage counts."""
    return min(timeit.repeat(work, timer=time.process_time, number=1))


if __name__ == "__main__":
    main()
