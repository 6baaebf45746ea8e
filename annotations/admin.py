"""What the installation's administrators can look up at /admin/. Nothing can be changed there."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.utils.translation import gettext_lazy as _

from annotations.models import Change, Run, Work
from annotations.templatetags.crossline import moment
from annotations.works.finding import with_title


class _HistorySite(admin.AdminSite):
    site_header = site_title = "Crossline"
    index_title = _("History")

    def has_permission(self, request: HttpRequest) -> bool:
        return request.user.is_active and getattr(request.user, "is_superuser", False)

    @method_decorator(login_not_required)
    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """There is one sign-in page."""
        if request.user.is_authenticated:
            raise PermissionDenied
        return redirect_to_login(reverse("admin:index"))


site = _HistorySite()


class _ReadOnly(admin.ModelAdmin):
    ordering = ["-pk"]
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission

    @admin.display(description=_("time"), ordering="created_at")
    def time(self, row: Change | Run) -> str:
        return moment(row.created_at)


@admin.register(Change, site=site)
class _Changes(_ReadOnly):
    list_display = ["time", "actor", "action", "project", "work"]
    list_filter = ["project", "actor", "created_at"]
    list_select_related = ["actor", "project", "work"]
    search_fields = ["action", "work__title"]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Change], search_term: str
    ) -> tuple[QuerySet[Change], bool]:
        for word in search_term.split():
            works = with_title(Work.objects.all(), word)
            queryset = queryset.filter(Q(action__icontains=word) | Q(work__in=works))
        return queryset, False


@admin.register(Run, site=site)
class _Runs(_ReadOnly):
    list_display = ["time", "pair__work", "started_by", "state", "attempt", "error"]
    list_filter = ["state", "is_draft"]
    list_select_related = ["started_by", "pair__work"]
