"""A second work that reuses sentences of `tests.texts`, and searches carried out at once."""

from dataclasses import replace

from annotations import jobs
from annotations.models.reuse import ReuseSearch
from annotations.reuse.searching import start_search
from annotations.works.storing import create_work
from tests.building import source

COPY = "Die Fähre legte jeden Morgen um sechs Uhr vom nördlichen Ufer ab."
LONGER = (
    "Niemand im ganzen Tal erinnerte sich damals an einen Winter ohne Eisgang <b>und</b> Nebel."
)
LECTURE = f"Meine Damen und Herren, ich beginne 😀 mit einem Bild. {COPY} {LONGER}"


def add_lecture(project, lead, text=LECTURE):
    lecture = replace(source(text), siglum="V")
    return create_work(project=project, actor=lead, title="Vortrag", sources=[lecture])


def searched(project, actor, **settings):
    search = start_search(project=project, actor=actor, **settings)
    jobs.execute(ReuseSearch, search.pk)
    search.refresh_from_db()
    return search
