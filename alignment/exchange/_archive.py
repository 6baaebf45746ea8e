"""ZIP files, for the formats that keep texts and links apart."""

import io
import re
import zipfile
from collections.abc import Mapping

from alignment._files.limits import check_size
from alignment._files.zip import Archive, is_zip
from alignment.edition import Edition
from alignment.exchange._source import File
from alignment.messages import InputError


def file_stems(edition: Edition) -> list[str]:
    """The sigla, as far as every file system takes them and tells them apart."""
    stems: list[str] = []
    for version in edition.versions:
        stem = re.sub(r"[^\w-]", "_", version.siglum)[:60] or "_"
        while stem.lower() in map(str.lower, stems):
            stem += "_"
        stems.append(stem)
    return stems


def packed(files: Mapping[str, bytes]) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def unpacked(name: str, content: bytes) -> list[File]:
    """The file itself, or the files in it if it is a ZIP and no workbook."""
    if not content.strip():
        raise InputError("The file is empty. Choose another.")
    check_size(len(content), name)
    if not is_zip(content):
        return [File(name, content)]
    archive = Archive(content)
    if "xl/workbook.xml" in archive:
        return [File(name, content)]
    if "[Content_Types].xml" in archive or "mimetype" in archive:
        raise InputError(
            "Links cannot be read from this kind of document. Save a table as XLSX or CSV."
        )
    return [File(member, archive.read(member)) for member in archive.names]
