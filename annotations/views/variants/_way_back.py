"""From a project's lists back to the variants from which an editor came to them."""

from urllib.parse import urlsplit

from django.urls import Resolver404, resolve

from annotations.models import Project
from annotations.templatetags.work_tabs import is_about_variants
from annotations.views.request import Request


def way_back(request: Request, project: Project) -> str:
    """It is kept in the session, since each change of a list loads the page anew."""
    key = f"variants before the lists of {project.pk}"
    try:
        before = urlsplit(request.headers.get("Referer", ""))
        route = resolve(before.path).url_name or ""
    except (Resolver404, ValueError):
        return ""
    if is_about_variants(route):
        request.session[key] = f"{before.path}?{before.query}".rstrip("?")
    elif route not in ("spellings", "categories", "change-category"):
        request.session.pop(key, "")
    return str(request.session.get(key, ""))
