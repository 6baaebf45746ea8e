"""A version's text, its segments, its corrections, and the file that it came from."""

from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from rest_framework import serializers

from alignment.marked_text import INLINE_KINDS, NOTE_KINDS, STRUCTURAL_KINDS
from alignment.spans import Span
from annotations.api.fields import Choice, Input, number
from annotations.api.resources.consequences import ConsequenceSerializer
from annotations.api.routing import FILE, Call, Listing, PageQuery, Routes
from annotations.exports.files import ExportedFile
from annotations.exports.texts import uploaded_file
from annotations.models import Change, Level, Role, Version
from annotations.refusals import Refused, Stale
from annotations.studies import consequences
from annotations.texts.corrections import correct_passage
from annotations.texts.segments import Segments, segments_of

route = Routes("Texts")


class LandmarkSerializer(serializers.Serializer):
    offset = serializers.IntegerField()
    text = serializers.CharField()


class AsideSerializer(LandmarkSerializer):
    kind = serializers.CharField(
        help_text="`editor`, `comment` or `gap`. It is empty for a note that 0.1.0 stored."
    )


class MarkupSerializer(serializers.Serializer):
    start = serializers.IntegerField()
    end = serializers.IntegerField()
    kind = Choice([*INLINE_KINDS, *STRUCTURAL_KINDS])
    name = serializers.CharField(help_text="The source's own, such as `persName`.")
    value = serializers.CharField(
        help_text="The style of an emphasis, the kind of a name, a line's number, who speaks a "
        "speech, or struck-out words that are not in the text. The span of those is empty."
    )


class AuthorNoteSerializer(serializers.Serializer):
    start = serializers.IntegerField()
    end = serializers.IntegerField()
    anchor = serializers.IntegerField(help_text="The offset in the running text that it hangs on.")
    label = serializers.CharField(help_text="The source's sign for it, such as `b)`.")
    kind = Choice(NOTE_KINDS)


class TextSerializer(serializers.Serializer):
    revision = serializers.IntegerField()
    text = serializers.CharField(help_text="The running text, and after it the author's notes.")
    running_end = serializers.IntegerField(help_text="The offset at which the running text ends.")
    pages = LandmarkSerializer(many=True)
    notes = LandmarkSerializer(
        many=True, help_text="`author_notes` and `asides` together, each where it is called."
    )
    author_notes = AuthorNoteSerializer(many=True, help_text="They are aligned and compared.")
    asides = AsideSerializer(many=True, help_text="Notes that are only shown.")
    markup = MarkupSerializer(many=True, help_text="By start. Spans may overlap.")
    records_emphasis = serializers.BooleanField(help_text="Whether a lack of it means something.")


class CorrectedSerializer(TextSerializer):
    touched = ConsequenceSerializer(many=True, help_text="The pairs of a study that rest on it.")


class TextQuery(Input):
    revision = number(required=False, help_text="An earlier one. The first is 1.")


class SegmentSerializer(serializers.Serializer):
    number = serializers.IntegerField(help_text="From one, as on screen.")
    text = serializers.CharField()
    start = serializers.IntegerField(help_text="In code points of the version's text.")
    end = serializers.IntegerField()
    page = serializers.CharField()
    is_heading = serializers.BooleanField()
    lines = serializers.CharField(help_text="Of verse, such as `12` or `12–14`. Empty in prose.")
    speaker = serializers.CharField()
    author_note = AuthorNoteSerializer(allow_null=True, help_text="The one that it is part of.")


class SegmentQuery(PageQuery):
    level = Choice(Level.values, default=Level.SENTENCE.value)


class ExcerptSerializer(serializers.Serializer):
    before = serializers.CharField()
    old = serializers.CharField()
    new = serializers.CharField()
    after = serializers.CharField()


class CorrectionSerializer(serializers.Serializer):
    revision = serializers.IntegerField(source="details.number", help_text="The one that it made.")
    author = serializers.CharField(source="actor.username")
    created_at = serializers.DateTimeField()
    excerpts = ExcerptSerializer(many=True, source="details.excerpts", default=list)


class NewCorrectionSerializer(Input):
    revision = number(help_text="Of the text that you read.")
    old = serializers.CharField(help_text="Words that stand there only once.")
    new = serializers.CharField(allow_blank=True)
    sentence = number(required=False, help_text="Look for `old` only in this sentence.")


def segment_of(segments: Segments, n: int) -> dict[str, Any]:
    return {
        "number": n + 1,
        "text": segments.text_of(n),
        "start": segments.starts[n],
        "end": segments.ends[n],
        "page": segments.page_of(n),
        "is_heading": segments.is_heading(n),
        "lines": segments.runs.line_numbers(segments.span(n)),
        "speaker": segments.runs.speaker_at(segments.starts[n]),
        "author_note": segments.note_of(n),
    }


def span_numbered(segments: Segments, number: int) -> Span:
    if number > len(segments):
        cause = _("There is no segment %(number)d. That version has %(count)d.")
        raise Refused(cause % {"number": number, "count": len(segments)})
    return segments.span(number - 1)


def only_place(words: str, text: str, within: Span) -> int:
    start = text.find(words, *within)
    if start < 0:
        raise Refused(_("The words “%(words)s” do not stand there.") % {"words": words[:80]})
    if text.find(words, start + 1, within[1]) >= 0:
        cause = _("The words “%(words)s” stand there more than once. Give more of them.")
        raise Refused(cause % {"words": words[:80]})
    return start


@route("GET versions/{version}/text/", takes=TextQuery, gives=TextSerializer)
def get_text(call: Call, version: Version) -> dict[str, Any]:
    """A version's reading text."""
    asked = call.given.get("revision")
    text = get_object_or_404(version.texts, number=asked) if asked else version.current_text()
    marked = text.marked
    own = [(note.anchor, marked.text[note.start : note.end]) for note in marked.notes]
    notes = sorted([*own, *(aside[:2] for aside in marked.asides)], key=lambda note: note[0])
    return {
        "revision": text.number,
        "text": marked.text,
        "running_end": len(marked.running_text if own else marked.text),
        "pages": [{"offset": offset, "text": page} for offset, page in marked.pages],
        "notes": [{"offset": offset, "text": note} for offset, note in notes],
        "author_notes": marked.notes,
        "asides": marked.asides,
        "markup": marked.markup,
        "records_emphasis": marked.records_emphasis,
    }


@route("GET versions/{version}/file/", gives=FILE)
def download_upload(call: Call, version: Version) -> ExportedFile:
    """The file as it was uploaded, or several in one ZIP file."""
    return uploaded_file(version)


@route("GET versions/{version}/segments/", takes=SegmentQuery, gives=[SegmentSerializer])
def list_segments(call: Call, version: Version) -> Listing:
    """A version's segments.

    It has EDUs only once a pair of that level has been aligned.
    """
    segments = _segments(version, call.given["level"])
    return Listing(range(len(segments)), lambda page: (segment_of(segments, n) for n in page))


@route("GET versions/{version}/corrections/", gives=[CorrectionSerializer])
def list_corrections(call: Call, version: Version) -> Any:
    """What was corrected in a version's text."""
    made = Change.objects.filter(project=version.work.project_id, action="correct-text", layer=None)
    return made.filter(details__version=version.pk).select_related("actor").order_by("pk")


@route(
    "POST versions/{version}/corrections/",
    Role.LEAD,
    takes=NewCorrectionSerializer,
    gives=CorrectedSerializer,
    current=get_text,
)
def correct_text(call: Call, version: Version) -> dict[str, Any]:
    """Replace some words, which makes a new revision.

    Links carry over, and those whose words changed are flagged. Corrections that others have made
    elsewhere in the text since `revision` do not stand in the way, unless you name a `sentence`.
    """
    given, sentences = call.given, _segments(version, Level.SENTENCE)
    seen = version.texts.filter(number=given["revision"]).first()
    if seen is None or ("sentence" in given and seen != sentences.revision):
        raise Stale
    within = 0, len(seen.content)
    if "sentence" in given:
        within = span_numbered(sentences, given["sentence"])
    start = only_place(given["old"], seen.content, within)
    span = start, start + len(given["old"])
    correct_passage(
        version=version, actor=call.user, number=seen.number, span=span, words=given["new"]
    )
    touched = consequences.of_correcting(version)
    return get_text(Call(call.request, call.user, {}), version) | {"touched": touched}


def _segments(version: Version, level: str) -> Segments:
    stored = version.segmentations.defer("starts", "automatic").filter(revision__gt=0)
    return segments_of(get_object_or_404(stored, level=level))
