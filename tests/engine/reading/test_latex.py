import pytest

from alignment.messages import InputError
from tests.engine.reading.samples import reading, zipped

BOOK = "\\documentclass[12pt]{book}\n\\begin{document}\nDas \\emph{Eis} taut.\n\\end{document}"


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (BOOK, "buch.txt"),
        (f"% !TeX program = xelatex\r\n\r\n{BOOK}", "buch.md"),
        ("\\chapter{Eins}\n\nDas Eis\\footnote{Dünn.} taut.", "eins.txt"),
        ("\\beginnumbering\n\\pstart Das Eis taut. \\pend", "eins.txt"),
        ("Das \\emph{Eis} taut.", "EINS.TEX"),
        (zipped({"buch.tex": BOOK}), "buch.zip"),
    ],
    ids=range(6),
)
def test_latex_is_refused_with_advice_and_read_if_the_user_insists(content, name):
    with pytest.raises(InputError, match=r"is LaTeX.*PDF.*DOCX.*Plain text"):
        reading(content, name)
    assert "\\" in reading(content, name, format="text").text


@pytest.mark.parametrize(
    "content",
    [
        "Sie schrieb \\emph{Eis} und ging.",
        "\\documentclass is the first command, and \\usepackage the second.",
        "\\section{Eins} starts a section, and \\par a paragraph.",
        f"# Anleitung\n\nSo beginnt es:\n\n```\n{BOOK}\n```",
        "---\nheader-includes: \\usepackage{lineno}\n---\nDas Eis taut.",
        "Es liegt in C:\\Texte\\input und C:\\begin.",
        "\\id GEN\n\\c 1\n\\v 1 Am Anfang",
    ],
)
def test_a_text_that_mentions_a_command_is_read(content):
    assert not reading(content, "brief.txt").notices


def test_commands_within_prose_give_a_notice():
    found = reading("Das \\emph{Eis} taut.\\footnote{Dünn.}")
    assert "LaTeX commands such as “\\emph{…}”" in str(found.notices[0])
