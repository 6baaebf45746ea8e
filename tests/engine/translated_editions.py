"""Two German versions and a translation, with findings that are given and not computed."""

from dataclasses import replace

from alignment.edition import Edition, Link, Pair, Version, WordFinding
from alignment.marked_text import Note

GERMAN = [
    "Mein Herz ist seit dem Morgen still.",
    "Drei Boote warten am Ufer.",
    "Der Fährmann kommt nicht.",
    "Es regnet.",
    "Die Stadt schläft.",
]
ENGLISH = [
    "My heart is calm.",
    "Four boats wait on the bank in thick fog.",
    "The ferryman comes.",
    "It rains.",
    "The old grey town sleeps.",
]


def version(siglum, language, sentences):
    """The last sentence is a note."""
    text = " ".join(sentences[:-1]) + "\n\n" + sentences[-1]
    segments = tuple((text.index(one), text.index(one) + len(one)) for one in sentences)
    notes = (Note(*segments[-1], segments[0][1]),)
    return Version(siglum=siglum, language=language, text=text, segments=segments, notes=notes)


def span(version, words):
    """ "ist|" is the place after that word."""
    start = version.text.index(words.rstrip("|"))
    end = start + len(words.rstrip("|"))
    return (end, end) if words.endswith("|") else (start, end)


def translated(a, b, ends):
    def found(kind, old, new, confirmed=False):
        return WordFinding(kind=kind, a=span(a, old), b=span(b, new), confirmed=confirmed)

    findings = (
        found("dropped", "seit dem Morgen", "heart is|"),
        found("number", "Drei", "Four"),
        found("added", "Ufer|", "in thick fog", confirmed=True),
        found("negation", "nicht", "comes|"),
        found("added", "Die|", "old grey"),
    )
    return replace(linked(*ends), word_findings=findings)


def linked(a, b):
    return Pair(a=a, b=b, links=tuple(Link(a=n, b=n) for n in range(len(GERMAN))))


A, E = version("A", "de", GERMAN), version("E", "en", ENGLISH)
B = version("B", "de", ["Mein armes Herz ist seit dem Morgen still.", *GERMAN[1:]])
TWO = Edition(versions=(A, E), pairs=(translated(A, E, (0, 1)),))
THREE = Edition(versions=(A, B, E), pairs=(linked(0, 1), translated(A, E, (0, 2))))
CHAIN = Edition(versions=(A, B, E), pairs=(linked(0, 1), translated(B, E, (1, 2))))
