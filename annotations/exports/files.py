"""What an export hands to a page or to the API."""

import re
from dataclasses import dataclass

from django.utils.http import content_disposition_header


@dataclass(frozen=True)
class ExportedFile:
    content: bytes
    name: str
    media_type: str

    @property
    def headers(self) -> dict[str, str]:
        """Users wrote the name, so it loses what a header or a disk would refuse."""
        stem, dot, extension = self.name.rpartition(".")
        short = f"{stem[:100]}{dot}{extension[:100]}"
        safe = " ".join(re.sub(r'[\x00-\x1f\x7f<>:"/\\|?*]', " ", short).split())
        disposition = content_disposition_header(True, safe) or "attachment"
        return {"Content-Type": self.media_type, "Content-Disposition": disposition}
