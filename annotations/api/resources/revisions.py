"""A new file for a version, the markup of its stored one, and taking either back."""

from dataclasses import asdict
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from annotations.api.fields import Choice, Input, Notices, files, number, strings
from annotations.api.resources.consequences import ConsequenceSerializer
from annotations.api.resources.texts import ExcerptSerializer
from annotations.api.resources.uploads import SourceSerializer
from annotations.api.routing import Call, Routes
from annotations.imports.pending_uploads import contents_of
from annotations.imports.uploads import UploadChoices, read_chosen
from annotations.models import Role, Version
from annotations.refusals import Refused, Stale
from annotations.studies import consequences
from annotations.works import revising
from annotations.works.revision_differences import MARKS
from annotations.works.revision_preview import preview_of
from annotations.works.stored_files import choices_for

route = Routes("Texts")


class RevisingSerializer(Input):
    revision = number(required=False, help_text="Answer 409 unless the text has this one.")
    preview = serializers.BooleanField(default=False, help_text="Only say what would change.")
    force = serializers.BooleanField(default=False, help_text="Go on in spite of `warnings`.")


class NewRevisionSerializer(RevisingSerializer, SourceSerializer):
    """A choice that is left out is as it was for the version."""

    file = files(help_text="One file, or one for each page.")
    text = language = None  # type: ignore[assignment]
    same_choices = serializers.BooleanField(
        default=True, help_text="If false, a choice that is left out is made by the reader."
    )


class RevisionReturnSerializer(RevisingSerializer):
    take_back = number(help_text="The latest revision from a file, or the latest taking back.")


class ChangedPassageSerializer(ExcerptSerializer):
    place = serializers.CharField(help_text="Its page, line or note, in words.")


class MarksSerializer(serializers.Serializer):
    kind = Choice(MARKS)
    removed = serializers.IntegerField()
    added = serializers.IntegerField()
    examples = strings()


class TouchedLinksSerializer(serializers.Serializer):
    kept = serializers.IntegerField()
    flagged = serializers.IntegerField()
    lost = serializers.IntegerField(help_text="All their words are deleted.")
    restored = serializers.IntegerField(help_text="As before the revision that is taken back.")
    notes = serializers.IntegerField(help_text="Users' notes and labels on changed words.")
    words = serializers.IntegerField(help_text="Decisions on words that are no longer applied.")


class RevisedSerializer(serializers.Serializer):
    revision = serializers.IntegerField(help_text="The one that the text has now.")
    passages = ChangedPassageSerializer(many=True, help_text="Where words change.")
    moved = strings(help_text="The first words of each passage that moves.")
    marks = MarksSerializer(many=True, help_text="Changes of markup and notes.")
    links = TouchedLinksSerializer(help_text="What becomes of those that people made.")
    warnings = strings(help_text="That it seems another text, or that typo fixes are lost.")
    lost_fixes = ExcerptSerializer(many=True)
    notices = Notices(help_text="Doubts about the reading of a new file.")
    touched = ConsequenceSerializer(many=True, help_text="The pairs of a study that rest on it.")


@route(
    "POST versions/{version}/revisions/",
    Role.LEAD,
    takes=NewRevisionSerializer,
    gives=RevisedSerializer,
)
def upload_revision(call: Call, version: Version) -> dict[str, Any]:
    """Replace a version's file, and its text with it.

    Links, notes and rulings carry over, also on passages that moved. Links whose words changed are
    flagged. With `warnings` it is refused, unless you set `force`.
    """
    revising.text_to_revise(call.user, version)
    sent = contents_of(call.given["file"])
    known = choices_for(version, sent) if call.given["same_choices"] else {}
    source = read_chosen(sent, UploadChoices.among(known | call.given)).shown
    plan = revising.plan_upload(call.user, version, source)
    return _revised(call, plan) | {"notices": source.reading.notices}


@route(
    "POST versions/{version}/revisions/markup/",
    Role.LEAD,
    takes=RevisingSerializer,
    gives=RevisedSerializer,
)
def gain_markup(call: Call, version: Version) -> dict[str, Any]:
    """Give a version that 0.1.0 stored the markup and the notes of its file.

    No offset, segment or link changes. The author's notes are appended to the text.
    """
    return _revised(call, revising.plan_markup(call.user, version))


@route(
    "POST versions/{version}/revisions/take-back/",
    Role.LEAD,
    takes=RevisionReturnSerializer,
    gives=RevisedSerializer,
)
def take_back_revision(call: Call, version: Version) -> dict[str, Any]:
    """Return to the text, the file and the links from before a revision.

    That makes a new revision, which can be taken back in turn. Work done since is carried over.
    """
    return _revised(call, revising.plan_return(call.user, version, call.given["take_back"]))


def _revised(call: Call, plan: revising.Plan) -> dict[str, Any]:
    given, revision = call.given, plan.step.old.number
    if given.get("revision", revision) != revision:
        raise Stale
    preview = preview_of(call.user, plan)
    differences = preview.differences
    answer = {
        "passages": differences.passages,
        "moved": differences.moved,
        "marks": differences.marks,
        "links": asdict(preview.touched),
        "warnings": preview.warnings,
        "lost_fixes": preview.lost_fixes,
        "notices": (),
        "touched": consequences.of_correcting(plan.step.version),
    }
    if given["preview"]:
        return answer | {"revision": revision}
    if preview.warnings and not given["force"]:
        raise Refused(" ".join([*preview.warnings, _("Set “force” to go on all the same.")]))
    return answer | {
        "revision": revising.revise(plan=plan, actor=call.user, number=revision).number
    }
