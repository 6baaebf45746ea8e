"""Read files and print their text and segments."""

from argparse import ArgumentParser
from dataclasses import asdict, fields
from typing import Any

from django.core.management.base import CommandError

from alignment.messages import InputError
from alignment.reading import CHOICES, FORMATS, LINES, STATES, Reading, ReadingOptions, read_file
from alignment.segmenting import Segmented, segment_reading
from annotations.management.commands._base import FileCommand, add_abbreviations


class Command(FileCommand):
    help = (
        "Read each file and split it into sentences or EDUs. A ZIP file or a folder of PAGE XML or "
        "ALTO pages is one version. What is not running text is named on standard error."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("files", nargs="+", metavar="FILE")
        add("--level", choices=("sentence", "edu"), default="sentence")
        add("--language", metavar="L", help="a code such as de or en; detected if not given")
        add_abbreviations(parser)
        add(
            "--format",
            dest="output",
            choices=("json", "text"),
            help="one JSON line a file, or a segment a line (the default on a terminal)",
        )
        add = parser.add_argument_group("how to read").add_argument
        add("--input-format", dest="format", choices=FORMATS, help="detected if not given")
        add("--encoding", help="such as cp1252 or mac-roman; detected if not given")
        add("--witness", metavar="SIGLUM", help="a witness of a TEI apparatus")
        add(
            "--state", choices=STATES, help="with a manuscript's or tracked changes, or before them"
        )
        add("--choice", choices=CHOICES, help="which child of TEI's choice element")
        add("--lines", choices=LINES, help="what lines are; with segments, each is one segment")
        add = parser.add_argument_group("take a part").add_argument
        add("--chapter", type=int, metavar="N", help="a number from 1, as in the JSON's chapters")
        add("--last-chapter", type=int, metavar="N")
        add("--first-page", metavar="PAGE")
        add("--last-page", metavar="PAGE")
        add("--start", type=int, metavar="OFFSET", help="in characters of the whole text")
        add("--end", type=int, metavar="OFFSET")

    def handle(self, *args: Any, **options: Any) -> None:
        choices = ReadingOptions(**{f.name: options[f.name] for f in fields(ReadingOptions)})
        as_text = options["output"] == "text" or (not options["output"] and self.stdout.isatty())
        refusals = []
        for file in options["files"]:
            try:
                reading = read_file(file, choices)
            except InputError as error:
                refusals.append(str(error))
                continue
            segmented = segment_reading(
                reading,
                options["level"],
                options["language"],
                abbreviations=options["abbreviations"],
            )
            self.warn_of_reading(file, reading, segmented)
            if as_text:
                for start, end in segmented.segments:
                    self.stdout.write(reading.text[start:end].replace("\n", " "))
            else:
                self.write_json(_record(file, reading, segmented))
        if refusals:
            raise CommandError("\n".join(refusals))


def _record(file: str, reading: Reading, segmented: Segmented) -> dict[str, object]:
    return {
        "file": file,
        "language": segmented.language,
        "text": reading.text,
        "segments": segmented.segments,
        "format": reading.format,
        "encoding": reading.encoding,
        "title": reading.title,
        "witnesses": reading.witnesses,
        "headings": reading.headings,
        "chapters": [chapter.title for chapter in reading.chapters],
        "pages": [{"offset": page.offset, "text": page.text} for page in reading.pages],
        "notes": [asdict(note) for note in reading.notes],
        "lacunae": [lacuna.offset for lacuna in reading.lacunae],
        "markup": reading.markup,
    }
