"""Lost passwords: the administrators' list of accounts, and the link that sets a new one."""

from typing import Any

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import SetPasswordForm
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from annotations import access
from annotations.models import User
from annotations.people.passwords import find_password_link, issue_password_link, reset_password
from annotations.views.request import Request

BACKEND = "aligner_site.sessions.Backend"
_THIS_COMPUTER = ("127.0.0.1", "localhost", "[::1]")


def accounts(request: Request) -> HttpResponse:
    access.require_administrator(request.user)
    return _accounts_page(request, {})


@require_POST
def password_link(request: Request, pk: int) -> HttpResponse:
    access.require_administrator(request.user)
    user = get_object_or_404(User, pk=pk, is_active=True)
    link = reverse("new-password", args=[issue_password_link(user=user, actor=request.user)])
    return _accounts_page(request, handover(request, link) | {"owner": user})


@login_not_required
def new_password(request: HttpRequest, token: str) -> HttpResponse:
    link = find_password_link(token)
    if link is None:
        return expired_link(request)
    form = SetPasswordForm(link.user, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "accounts/new_password.html", {"owner": link.user, "form": form})
    reset_password(link=link, password=form.cleaned_data["new_password1"])
    login(request, link.user, BACKEND)
    messages.success(request, _("Your password is set."))
    return redirect("home")


def handover(request: HttpRequest, link: str) -> dict[str, Any]:
    """What `accounts/_handover.html` needs."""
    return {
        "link": link and request.build_absolute_uri(link),
        "is_local": request.get_host().startswith(_THIS_COMPUTER),
    }


def expired_link(request: HttpRequest) -> HttpResponse:
    reason = _(
        "That link has been used already, or is too old. Ask the project’s lead for another."
    )
    return render(request, "refused.html", {"reason": reason}, status=404)


def _accounts_page(request: Request, context: dict[str, Any]) -> HttpResponse:
    users = User.objects.filter(is_active=True).prefetch_related("memberships__project")
    listed = {"accounts": users.order_by(Lower("username"))}
    return render(request, "accounts/accounts.html", listed | context)


urlpatterns = [
    path("accounts/", accounts, name="accounts"),
    path("accounts/<int:pk>/password-link/", password_link, name="account-password-link"),
    path("new-password/<str:token>/", new_password, name="new-password"),
]
