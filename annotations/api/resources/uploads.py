"""From files to versions, with the choices that the import preview offers."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from alignment.reading._options import CHOICES, FORMATS, LINES, STATES
from annotations.api.fields import Choice, Input, Notices, files, number, strings, words
from annotations.api.resources.works import (
    PairSerializer,
    VersionSerializer,
    WorkSerializer,
    detailed_works,
    language,
)
from annotations.api.routing import Call, Routes
from annotations.imports.repeated_texts import known_texts, repetitions
from annotations.imports.single_texts import add_texts
from annotations.imports.uploads import UploadChoices, UploadReading, read_upload
from annotations.models import Project, Role, Work
from annotations.refusals import Refused
from annotations.works import storing
from annotations.works.new_comparisons import extend_work

route = Routes("Works")


class SourceSerializer(Input):
    """Files or a text. A choice that is left out is made by the reader."""

    file = files(required=False, help_text="One file, or one for each page.")
    text = words(help_text="In place of a file.")
    language = language()
    format = Choice(FORMATS, required=False)
    encoding = words(40)
    witness = words(200, help_text="A siglum of the file's apparatus.")
    state = Choice(STATES, required=False, help_text="With or without a reviser's changes.")
    choice = Choice(CHOICES, required=False, help_text="Which child of TEI's `choice`.")
    lines = Choice(LINES, required=False, help_text="What the lines of a plain text are.")
    chapter = number(required=False, help_text="Take only this chapter, or begin with it.")
    last_chapter = number(required=False)
    first_page = words(200, help_text="A page number as it is printed.")
    last_page = words(200)
    first_words = words(300, help_text="Begin with these words.")
    last_words = words(300, help_text="End with these words.")


class NewVersionSerializer(SourceSerializer):
    siglum = words(30)
    title = words(300)
    date = words(60)
    source_note = words()
    variants = strings(
        required=False,
        max_length=storing.MOST_VERSIONS,
        help_text="To take several versions from one file: some of its preview's `variants`. "
        "These have the file's own sigla and titles.",
    )
    align = serializers.BooleanField(
        default=True, help_text="Pair it with the version before it, or the base text, and align."
    )


class NewTextsSerializer(SourceSerializer):
    file = files(required=False, help_text="One for each text, or one for each page of a text.")
    title = words(300, help_text="Of the work, or the beginning of several works' titles.")


class ReadSerializer(serializers.Serializer):
    left_out = Notices(help_text="What the file holds beside the author's running text.")
    notices = Notices(help_text="Doubts about the reading, which you should check.")


class AddedVersionsSerializer(ReadSerializer):
    versions = VersionSerializer(many=True)
    pairs = PairSerializer(many=True, help_text="The new ones, whose runs are queued.")


class AddedTextsSerializer(ReadSerializer):
    works = WorkSerializer(many=True)


class OfferSerializer(serializers.Serializer):
    option = serializers.CharField()
    values = strings()
    taken = serializers.CharField(allow_null=True)


class PreviewSerializer(ReadSerializer):
    text = serializers.CharField()
    title = serializers.CharField()
    format = serializers.CharField()
    encoding = serializers.CharField(allow_null=True)
    language = serializers.CharField()
    offers = OfferSerializer(many=True, help_text="The choices that matter for this file.")
    chapters = strings(help_text="Their titles. `chapter` counts them from one.")
    pages = strings()
    variants = strings(help_text="The witnesses, states or complete documents in the files.")


@route("POST previews/", takes=SourceSerializer, gives=PreviewSerializer)
def preview(call: Call) -> dict[str, Any]:
    """See how a file would be read, without storing it."""
    upload = _read(call)
    return vars(upload.shown.reading) | {
        "language": storing.language_of(upload.shown),
        "offers": upload.whole.offers,
        "chapters": [chapter.title for chapter in upload.whole.chapters],
        "pages": [page.text for page in upload.whole.pages],
        "variants": [variant.key for variant in upload.offered],
    }


@route(
    "POST works/{work}/versions/",
    Role.LEAD,
    takes=NewVersionSerializer,
    gives=AddedVersionsSerializer,
    status=201,
)
def add_versions(call: Call, work: Work) -> dict[str, Any]:
    """Add a version from files or a text, or several from one file."""
    upload, given = _read(call), call.given
    offered = [variant.key for variant in upload.offered]
    if unknown := [name for name in given.get("variants", ()) if name not in offered]:
        cause = _("The file has no version “%(siglum)s”. It has: %(sigla)s.")
        raise Refused(cause % {"siglum": unknown[0], "sigla": ", ".join(offered) or "–"})
    described = {name: given[name] for name in ("date", "source_note") if name in given}
    named = {name: given.get(name, "") for name in ("siglum", "title")}
    chosen = upload.sources(given.get("variants", ()), **named)
    sources = [replace(source, **described) for source in chosen]
    told, pairs = _told(sources, work), []
    if given["align"]:
        pairs = extend_work(work=work, actor=call.user, sources=sources)
    else:
        storing.add_versions(work=work, actor=call.user, sources=sources)
    return {"versions": list(work.versions.listed())[-len(sources) :], "pairs": pairs, **told}


@route(
    "POST projects/{project}/texts/",
    Role.LEAD,
    takes=NewTextsSerializer,
    gives=AddedTextsSerializer,
    status=201,
)
def add_single_texts(call: Call, project: Project) -> dict[str, Any]:
    """Add a text, or each of several files, as a work of its own. Page files make one text."""
    upload = _read(call, as_texts=True)
    sources = upload.sources((), siglum="", title="", or_usual=bool(upload.apart))
    told = _told(sources, None)
    told["notices"] += [notice for _at, notice in known_texts(sources, project)]
    title = call.given.get("title", "")
    works = add_texts(project=project, actor=call.user, sources=sources, title=title)
    added = detailed_works().filter(pk__in=[work.pk for work in works]).order_by("pk")
    return {"works": added, **told}


def _told(sources: list[storing.Source], work: Work | None) -> dict[str, Any]:
    """What `ReadSerializer` says of sources that are not stored in the `work` yet."""
    readings = [source.reading for source in sources]
    doubts = dict.fromkeys(one for reading in readings for one in reading.notices)
    return {
        "left_out": dict.fromkeys(one for reading in readings for one in reading.left_out),
        "notices": [*doubts, *(notice for _at, notice in repetitions(sources, work))],
    }


def _read(call: Call, *, as_texts: bool = False) -> UploadReading:
    given = call.given
    sent = {"received": given.get("file", ()), "text": given.get("text", "")}
    choices = replace(UploadChoices.among(given), as_versions=as_texts, as_texts=as_texts)
    upload = read_upload(call.user, choices, **sent)
    if upload is None:
        raise Refused(_("Send a “file” or a “text”."))
    return upload
