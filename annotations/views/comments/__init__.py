"""Comments: the dialog that the pages of a work share, and the list of a project's questions."""

from annotations.views.comments import questions

urlpatterns = [*questions.urlpatterns]
