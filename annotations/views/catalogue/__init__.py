"""The list of works, their tags, and the search through them."""

from annotations.views.catalogue import listing, searching, tagging

urlpatterns = [*listing.urlpatterns, *searching.urlpatterns, *tagging.urlpatterns]
