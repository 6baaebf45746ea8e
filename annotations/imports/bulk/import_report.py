"""What became of each file, line or released pair of an import."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import InterfaceError, OperationalError

from alignment.messages import InputError, Message
from annotations.models import (
    Work,
)
from annotations.refusals import Refused, Stale

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Entry:
    """A row of an import's report. `outcome` is "imported", "updated", "known" or "failed"."""

    name: str
    outcome: str
    notices: Sequence[Message] = ()
    work: Work | None = None


def failed(name: str, error: InputError, work: Work | None = None) -> Entry:
    return Entry(name, "failed", [error.message], work)


@contextmanager
def explained(name: str) -> Iterator[None]:
    """Whatever stops one work becomes an `InputError`, so that the hundreds after it still come.

    Only a passing fault goes through, for which the whole job is begun again.
    """
    try:
        yield
    except (InputError, Stale, OperationalError, InterfaceError):
        raise
    except Refused as refusal:
        raise InputError("%(cause)s", cause=str(refusal)) from refusal
    except Exception as error:
        _log.exception("%r could not be imported", name)
        raise InputError("This could not be stored. The server’s log has the cause.") from error
