"""Closed classes of words, written as running text so that they stay easy to read and extend."""


def vocabulary(listed: str) -> frozenset[str]:
    return frozenset(listed.split())
