"""The `crossline` command."""

import gc
import logging.config
import os
import sys

from django.conf import settings
from django.core.management import execute_from_command_line, load_command_class

from alignment import __version__

_WITHOUT_APPS = ("align", "evaluate", "segment")
_OBJECTS_BETWEEN_SEARCHES = 200_000
_OVERVIEW = """\
Crossline aligns versions of a text that was rewritten, cut and reordered.

In the browser:
  serve        Start Crossline
  signin       Print a link that signs a user in once

On files:
  segment      Read files and split them into sentences or clauses
  align        Propose links between two versions
  collate      List the variants of several versions against a base text
  evaluate     Measure a method against links that people made
  agreement    Measure how far annotators agree
  paraphrases  Score, evaluate and find reworded sentences

Running an installation:
  precompute   Fill in missing proposals, scores and agreement
  worker       Carry out background work
  editions     List the public web editions, or withdraw one
  backup       Write everything into one file
  restore      Check a backup and load it

`crossline COMMAND --help` explains one. `crossline help --commands` also lists Django's."""


def main() -> None:
    if sys.argv[1:] in ([], ["-h"], ["--help"], ["help"]):
        print(_OVERVIEW)
    elif sys.argv[1:] in (["--version"], ["version"]):
        print(__version__)
    else:
        os.environ["DJANGO_SETTINGS_MODULE"] = "aligner_site.settings"
        has_own_settings = any(word.startswith("--settings") for word in sys.argv)
        if sys.argv[1] in _WITHOUT_APPS and not has_own_settings:
            _run_on_files(sys.argv[1])
        else:
            execute_from_command_line()


def _run_on_files(name: str) -> None:
    """Without setting up Django's apps, and with few of Python's searches for garbage.

    So these commands can import no model of the app, and translate nothing. They make millions of
    small objects, and next to none that only such a search would free.
    """
    gc.set_threshold(_OBJECTS_BETWEEN_SEARCHES)
    logging.config.dictConfig(settings.LOGGING)
    load_command_class("annotations", name).run_from_argv(sys.argv)
    gc.freeze()  # Spares the searches at exit.
