"""What `collate` is told about a web edition and its versions."""

from dataclasses import fields, replace
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser

from alignment.edition import Edition
from alignment.exchange import Imprint
from alignment.messages import InputError

_OF_A_VERSION = {"version_title": "title", "version_date": "date", "source_note": "source_note"}
_OF_THE_SITE = [field.name for field in fields(Imprint) if field.name != "title"]


def add_imprint_options(parser: CommandParser) -> None:
    parser.add_argument("--version-title", action="append", help="once for each version")
    parser.add_argument("--version-date", action="append", help="once for each version")
    add = parser.add_argument_group("for the format site").add_argument
    add("--editors", metavar="NAMES", help="as citations name them")
    add("--publisher")
    add("--date", help="of this edition, as it is to be shown")
    add("--licence", help='such as "CC BY 4.0", or whole sentences')
    add("--about", metavar="TEXT", help="its first paragraph stands on the front page")
    add("--credits", metavar="TEXT", help="further people, sources and funding")
    add("--address", metavar="URL", help="where the site will be, for citations")
    add("--source-note", metavar="TEXT", action="append", help="once for each version")
    add(
        "--site-language", choices=[code for code, _ in settings.LANGUAGES], help="of its own words"
    )


def chosen_imprint(options: dict[str, Any], format: str) -> Imprint:
    given = [name for name in (*_OF_THE_SITE, "source_note", "site_language") if options[name]]
    if given and format != "site":
        raise InputError("--%(option)s is for --format site.", option=given[0].replace("_", "-"))
    return Imprint(**{name: options[name] or "" for name in ("title", *_OF_THE_SITE)})


def with_details(edition: Edition, options: dict[str, Any]) -> Edition:
    versions = edition.versions
    for option, field in _OF_A_VERSION.items():
        given = options[option] or ()
        if given and len(given) != len(versions):
            raise InputError(
                "Give --%(option)s once for each of the %(count)s versions. It may be empty.",
                option=option.replace("_", "-"),
                count=len(versions),
            )
        if given:
            told = zip(versions, given, strict=True)
            versions = tuple(replace(one, **{field: new}) if new else one for one, new in told)
    return replace(edition, versions=versions)
