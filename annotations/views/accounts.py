"""Signing in and out, and the user's own password and language."""

import time

from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import PasswordChangeForm, SetPasswordForm
from django.contrib.auth.views import LoginView, LogoutView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET
from django.views.i18n import set_language

from annotations.models import Pair
from annotations.people.accounts import redeem_sign_in_token, translate_home_project
from annotations.people.passwords import set_own_password
from annotations.views.passwords import BACKEND
from annotations.views.request import Request

_CAME_BY_LINK = "came_by_link"
_SECONDS_TO_RESET = 15 * 60


@login_not_required
@require_GET
def sign_in_by_link(request: HttpRequest, token: str) -> HttpResponse:
    user = redeem_sign_in_token(token=token)
    if user is None:
        if request.user.is_authenticated:
            return redirect("home")
        messages.error(request, _("That link has been used already, or is too old."))
        return redirect("sign-in")
    is_first_visit = user.last_login is None
    login(request, user, BACKEND)
    request.session[_CAME_BY_LINK] = time.time()
    if is_first_visit:
        translate_home_project(actor=user)
    sample = (
        Pair.objects.in_use()
        .filter(work__is_sample=True, work__project__memberships__user=user)
        .first()
    )
    return redirect(sample if sample and is_first_visit else "home")


def account(request: Request) -> HttpResponse:
    """Whoever has just come by a sign-in link may have lost the old password."""
    is_fresh = time.time() - request.session.get(_CAME_BY_LINK, 0) < _SECONDS_TO_RESET
    knows_one = request.user.has_usable_password() and not is_fresh
    kind = PasswordChangeForm if knows_one else SetPasswordForm
    form = kind(request.user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        set_own_password(actor=request.user, password=form.cleaned_data["new_password1"])
        update_session_auth_hash(request, request.user)
        request.session.pop(_CAME_BY_LINK, None)
        messages.success(request, _("Your password is set."))
        return redirect("account")
    return render(request, "accounts/account.html", {"form": form})


urlpatterns = [
    path("sign-in/", LoginView.as_view(template_name="accounts/sign_in.html"), name="sign-in"),
    path("sign-in/<str:token>/", sign_in_by_link, name="sign-in-link"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("account/", account, name="account"),
    path("language/", login_not_required(set_language), name="set-language"),
]
