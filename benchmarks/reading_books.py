"""How well clean books come back after being saved as old text files are.

python -m benchmarks.reading_books DATA/books
"""

import argparse
import random
import re
import textwrap
from collections import Counter
from pathlib import Path

from alignment.reading import decode, read

CODE_PAGES = ("cp1252", "mac-roman", "cp850")


def hyphenated(paragraph: str, width: int, chance: random.Random) -> str:
    """Wrapped, with a word that does not fit broken at a random place, or at its own hyphen."""
    lines = [""]
    for word in paragraph.split():
        room = width - len(lines[-1]) - 2
        if len(word) <= room + 1:
            lines[-1] = f"{lines[-1]} {word}".lstrip()
            continue
        places = re.finditer(
            r"(?<=\w\w-)(?=\w\w)" if "-" in word else r"(?<=\w\w)(?=[a-z]{3})", word
        )
        if cuts := [place.start() for place in places if place.start() <= room]:
            cut = chance.choice(cuts)
            lines[-1] += f" {word[:cut].removesuffix('-')}-"
            word = word[cut:]
        lines.append(word)
    return "\n".join(lines)


def count_breaks(book: str, tally: Counter[str]) -> None:
    chance = random.Random(0)
    saved = "\n\n".join(hyphenated(paragraph, 66, chance) for paragraph in book.split("\n\n"))
    lost = Counter(book.split()) - Counter(read(saved.encode(), "book").text.split())
    tally["hyphens at line ends"] += len(re.findall(r"\w-\n\w", saved))
    tally["words that came back changed"] += lost.total()


def count_encodings(book: str, tally: Counter[str]) -> None:
    """Passages of 200 characters, which leave little to judge by."""
    for passage in textwrap.wrap(book[:100_000], 200):
        for code_page in CODE_PAGES:
            saved = passage.encode(code_page, "ignore")
            if not saved.isascii():
                tally["passages in a code page"] += 1
                tally["passages misread"] += decode(saved, "passage")[0] != saved.decode(code_page)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("books", type=Path, help="a folder of UTF-8 texts")
    tally: Counter[str] = Counter()
    for path in sorted(parser.parse_args().books.glob("*.txt")):
        book = path.read_text(encoding="utf-8").strip()
        tally["books"] += 1
        tally["books read back exactly"] += read(book.encode(), path.name).text == book
        count_breaks(book, tally)
        count_encodings(book, tally)
    for name, count in tally.items():
        print(f"{count:8}  {name}")


if __name__ == "__main__":
    main()
