"""DISRPT's `.tok` and `.conllu` files: a token a line, with a label where an EDU begins."""

import re
from io import StringIO

from alignment.messages import InputError, Message
from alignment.reading._flow import Flow
from alignment.reading._result import Reading
from alignment.reading._source import Source

_TOKEN = re.compile(r"([0-9]{1,9})(?:([-.])([0-9]{1,9}))?\t([^\t]+)((?:\t[^\t]*){8})")
_BEGINS = {"BeginSeg=Yes", "Seg=B-seg", "Seg=B-Seg"}


def looks_like_disrpt(text: str) -> bool:
    rows = [
        row for row in text[:20_000].split("\n")[:-1] or [text] if row.strip() and row[0] != "#"
    ]
    tokens = [row for row in rows if _TOKEN.fullmatch(row.rstrip()) and "\t_" in row]
    return len(tokens) > 0.7 * len(rows)


def read_disrpt(source: Source) -> Reading:
    flow = Flow()
    # A `.tok` file has no syntax and no sentences. Its blank lines only separate documents.
    has_sentences = bool(
        re.search(r"^(?:# ?sent_id|\d+\t(?:[^\t\n]*\t){5}\d)", source.text, re.MULTILINE)
    )
    documents = covered_until = 0
    starts_sentence, spaced, pending = True, False, ""
    for number, line in enumerate(StringIO(source.text), 1):
        if not (row := line.strip()):
            starts_sentence, covered_until = True, 0
        elif row.startswith("#"):
            documents += bool(re.match(r"# ?newdoc", row))
            if re.match(r"# ?new(?:doc|par)", row):
                flow.paragraph()
        elif not (token := _TOKEN.fullmatch(row)):
            raise InputError(
                "Line %(line)s does not have the ten columns of a DISRPT file, with tabs between "
                "them. Repair it, or read the file as plain text.",
                line=number,
            )
        elif token[2] != ".":
            labels = set(token[5].rpartition("\t")[2].split("|"))
            # The parts of a contraction such as "zum" follow it, and the first has the label.
            if token[2] or int(token[1]) > covered_until:
                flow.text(" " if spaced or starts_sentence else "")
                if starts_sentence:
                    flow.sentence() if has_sentences else flow.paragraph()
                pending, spaced = token[4], "SpaceAfter=No" not in labels
                covered_until, starts_sentence = int(token[3] or 0), False
            if labels & _BEGINS and pending:
                flow.edu()
            if not token[2]:
                flow.text(pending)
                pending = ""
    if documents > 1:
        flow.notices.append(
            Message("The file holds %(count)s documents, which were read as one.", count=documents)
        )
    return flow.reading("disrpt", source.encoding)
