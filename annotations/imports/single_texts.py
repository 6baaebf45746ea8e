"""Texts that are compared with no other, each as a work of its own."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from annotations.imports.uploads import title_from
from annotations.models import Project, User, Work
from annotations.works.storing import Source, create_works


def add_texts(
    *, project: Project, actor: User, sources: Sequence[Source], title: str = ""
) -> list[Work]:
    """All of them, or none. A `title` is that of a single text, and begins those of several."""
    # Among several files, what tells their names apart was taken for a siglum.
    named = [replace(one, title=one.title or one.witness, witness="") for one in sources]
    titles = [title_from([one]) for one in named]
    counts = Counter(titles)
    for at, source in enumerate(named):
        if counts[titles[at]] > 1:
            titles[at] += f" ({source.title or at + 1})"
        if title:
            titles[at] = f"{title}: {titles[at]}" if named[1:] else title
    works = [(one, [source]) for one, source in zip(titles, named, strict=True)]
    return create_works(project=project, actor=actor, works=works)
