"""The web edition: its page, publishing it, and the site itself."""

from annotations.views.publishing import editions, sites, snapshots

urlpatterns = [*editions.urlpatterns, *snapshots.urlpatterns, *sites.urlpatterns]
