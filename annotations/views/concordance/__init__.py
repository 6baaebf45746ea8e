"""The concordance of a work, a pair or a project."""

from annotations.views.concordance.page import urlpatterns

__all__ = ["urlpatterns"]
