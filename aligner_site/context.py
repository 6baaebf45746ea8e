"""What every template can ask."""

from django.conf import settings
from django.http import HttpRequest


def public_url(request: HttpRequest) -> dict[str, str]:
    """Empty on somebody's own computer."""
    return {"public_url": settings.PUBLIC_URL}
