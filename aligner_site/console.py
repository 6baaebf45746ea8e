"""The `crossline` command."""

import os
import sys

from django.core.management import execute_from_command_line

from alignment import __version__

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
        execute_from_command_line()
