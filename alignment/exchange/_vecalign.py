"""Vecalign's output: a group in each line, as in `[9, 10]:[9]`, counted from zero."""

import re

from alignment._importing.assembling import all_linked, assembled
from alignment.edition import Edition, Pair, Version
from alignment.exchange._archive import file_stems, packed
from alignment.exchange._source import File, Source
from alignment.exchange._steps import steps
from alignment.exchange._vecalign_order import Group, in_order, sizes_of
from alignment.exchange._view import View
from alignment.messages import InputError, Message

LINE = re.compile(r"\s*\[([\d,\s]*)\]\s*:\s*\[([\d,\s]*)\]\s*(:\s*[-+.\w]+\s*)?")


def write(edition: Edition, view: View) -> bytes:
    groups = steps(edition, edition.pairs[0])
    return "".join(f"{list(group.a)}:{list(group.b)}\n" for group in groups).encode()


def write_with_texts(edition: Edition, view: View) -> bytes:
    pair, stems = edition.pairs[0], file_stems(edition)
    files = {f"{stems[pair.a]}.{stems[pair.b]}.align": write(edition, view)}
    for at in (pair.a, pair.b):
        lines = (" ".join(text.split()) for text in edition.versions[at].segment_texts())
        files[f"{stems[at]}.txt"] = "".join(f"{line}\n" for line in lines).encode()
    return packed(files)


def read(source: Source) -> list[Edition]:
    groups: list[Group] = []
    costs = False
    for number, line in enumerate(source.file.text().splitlines(), 1):
        if found := LINE.fullmatch(line):
            a, b = ([int(n) for n in re.findall(r"\d+", side)] for side in found.group(1, 2))
            groups.append((a, b))
            costs = costs or bool(found[3])
        elif line.strip():
            raise InputError(
                "Line %(line)s is not of the form [1, 2]:[3]. Correct or remove it.", line=number
            )
    if costs:
        source.notices.append(Message("Vecalign's costs are not scores, and were left out."))
    given = _texts(source.others) if len(source.others) == 2 else source.two_versions()
    versions = in_order(given, groups, source)
    for version, size in zip(versions, sizes_of(groups), strict=True):
        if size < len(version.segments):
            source.notices.append(
                Message(
                    "The file ends at segment %(size)s, but %(siglum)s has %(count)s. If it was "
                    "made from other segments, its links are shifted: add its own two texts.",
                    size=size,
                    siglum=version.siglum,
                    count=len(version.segments),
                )
            )
    links = tuple(link for a, b in groups for link in all_linked(a, b, source.origin))
    return [Edition(versions=versions, pairs=(Pair(a=0, b=1, links=links),))]


def _texts(files: tuple[File, ...]) -> tuple[Version, ...]:
    return tuple(
        assembled(siglum, re.split(r"\r\n?|\n", file.text().rstrip("\r\n")))
        for siglum, file in zip(_sigla(files), files, strict=True)
    )


def _sigla(files: tuple[File, ...]) -> list[str]:
    """The stems of "A.txt" and "B.txt", or the endings of "text.de" and "text.fr"."""
    parts = [file.name.rpartition("/")[2].rpartition(".") for file in files]
    for sigla in ([part[0] for part in parts], [part[2] for part in parts]):
        if all(sigla) and sigla[0] != sigla[1]:
            return sigla
    return ["A", "B"]
