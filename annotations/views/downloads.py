import re

from django.http import HttpResponse
from django.utils.http import content_disposition_header


def download(content: bytes, name: str, media_type: str) -> HttpResponse:
    """An attachment under a name that users wrote, without what a header or a disk would refuse."""
    stem, dot, extension = name.rpartition(".")
    short = f"{stem[:100]}{dot}{extension[:100]}"
    safe = " ".join(re.sub(r'[\x00-\x1f\x7f<>:"/\\|?*]', " ", short).split())
    response = HttpResponse(content, media_type)
    response["Content-Disposition"] = content_disposition_header(True, safe) or "attachment"
    return response
