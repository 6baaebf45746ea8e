"""Comments: the dialog that the pages of a work share, and the list of a project's questions."""

from annotations.views.comments import dialog, edits, questions

urlpatterns = [*questions.urlpatterns, *dialog.urlpatterns, *edits.urlpatterns]
