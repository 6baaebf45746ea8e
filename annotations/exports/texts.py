"""A version's text, and the files that it came from."""

import io
import zipfile

from django.shortcuts import get_object_or_404

from alignment._runs import Runs
from alignment.marked_text import MarkedText
from annotations.exports.files import ExportedFile
from annotations.models import Text, Upload, Version
from annotations.models.imports import ReplacedUpload


def revision_file(version: Version, text: Text) -> ExportedFile:
    name = f"{version.work.title[:60]} {version.siglum} {text.number}.txt"
    content = f"{_with_signs(text.marked)}\n"
    return ExportedFile(content.encode(), name, "text/plain; charset=utf-8")


def uploaded_file(version: Version) -> ExportedFile:
    """The bytes as they were given. Many page files come as one ZIP file."""
    uploads = version.uploads.order_by("pk")
    if uploads.count() < 2:
        return as_uploaded(get_object_or_404(uploads))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for upload in uploads.iterator(chunk_size=20):
            archive.writestr(upload.name, bytes(upload.content))
    name = f"{version.work.title[:60]} {version.siglum}.zip"
    return ExportedFile(packed.getvalue(), name, "application/zip")


def as_uploaded(upload: Upload | ReplacedUpload) -> ExportedFile:
    return ExportedFile(bytes(upload.content), upload.name, "application/octet-stream")


def _with_signs(marked: MarkedText) -> str:
    """The author's notes follow a rule. Each has its sign in brackets, as has its place."""
    if not marked.notes:
        return marked.text
    text, runs = marked.text, Runs(marked)
    calls = [runs.call_of(note) for note in marked.notes]
    pieces: list[str] = []
    reached = 0
    for call in sorted(calls, key=lambda call: call.offset):
        pieces += text[reached : call.offset], f"[{call.value}]"
        reached = call.offset
    running = "".join([*pieces, text[reached : marked.notes_start]]).rstrip()
    notes = (
        f"[{call.value}] {text[note.start : note.end]}"
        for call, note in zip(calls, marked.notes, strict=True)
    )
    return "\n\n".join([running, "-" * 20, *notes])
