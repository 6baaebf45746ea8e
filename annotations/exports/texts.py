"""A version's text, and the files that it came from."""

import io
import zipfile

from django.shortcuts import get_object_or_404

from annotations.exports.files import ExportedFile
from annotations.models import Text, Upload, Version
from annotations.models.imports import ReplacedUpload


def revision_file(version: Version, text: Text) -> ExportedFile:
    name = f"{version.work.title[:60]} {version.siglum} {text.number}.txt"
    return ExportedFile(f"{text.content}\n".encode(), name, "text/plain; charset=utf-8")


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
