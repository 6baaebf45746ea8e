"""The page on which users make and revoke their API tokens."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from annotations.people.tokens import issue_token, revoke_token
from annotations.views.request import Request


class _TokenForm(forms.Form):
    name = forms.CharField(label=_("What is it for?"), max_length=100)


def tokens(request: Request) -> HttpResponse:
    form, token = _TokenForm(request.POST if request.method == "POST" else None), ""
    if form.is_valid():
        token, form = issue_token(actor=request.user, name=form.cleaned_data["name"]), _TokenForm()
    context = {"form": form, "token": token, "tokens": request.user.api_tokens.all()}
    return render(request, "accounts/tokens.html", context)


@require_POST
def revoke(request: Request, pk: int) -> HttpResponse:
    revoke_token(actor=request.user, pk=pk)
    messages.success(request, _("The token is revoked. Scripts can no longer use it."))
    return redirect("tokens")


urlpatterns = [
    path("tokens/", tokens, name="tokens"),
    path("tokens/<int:pk>/revoke/", revoke, name="revoke-token"),
]
