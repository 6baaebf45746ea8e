"""The dialog "Words", in which a person corrects a passage's word links."""

from annotations.views.word_links.dialog import urlpatterns

__all__ = ["urlpatterns"]
