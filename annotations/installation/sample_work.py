"""The work that a new installation shows."""

from importlib.resources import files

from alignment.reading import read
from annotations import jobs
from annotations.models import Run, User, Work
from annotations.people.accounts import home_project
from annotations.works.pairs import compare_versions
from annotations.works.storing import Source, create_work

_VERSIONS = (
    ("D", "Druckfassung", "de", "essay-print.txt"),
    ("R", "Rundfunkfassung", "de", "essay-broadcast.txt"),
    ("E", "English version", "en", "essay-english.txt"),
)


def install_sample(*, actor: User) -> Work:
    """The first pair's draft is made at once, so that the first page has a plot."""
    sources = []
    for siglum, title, language, name in _VERSIONS:
        content = files("annotations.installation").joinpath("sample", name).read_bytes()
        reading, given = read(content, name), [(name, content)]
        sources.append(
            Source(reading=reading, files=given, siglum=siglum, title=title, language=language)
        )
    project = home_project(actor=actor)
    work = create_work(project=project, actor=actor, title="Über das Vorläufige", sources=sources)
    work.is_sample = True
    work.save(update_fields=["is_sample"])
    printed, *later = work.versions.all()
    pairs = [compare_versions(a=printed, b=version, actor=actor) for version in later]
    jobs.execute(Run, Run.objects.filter(pair=pairs[0]).earliest("pk").pk)
    return work
