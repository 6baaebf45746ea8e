"""Two short versions. B moves A's last paragraph to the front, splits one sentence, cuts one."""

import random

FIRST = """Die Fähre legte jeden Morgen um sechs Uhr vom nördlichen Ufer ab. \
Der Fährmann zählte die Fahrgäste, und seine Tochter verkaufte heißen Kaffee aus einer Blechkanne. \
Niemand erinnerte sich an einen Winter ohne Eisgang.

Im Frühjahr kamen Landvermesser mit roten Stangen in das Dorf. \
Sie sprachen von einer Brücke aus Stahl, die alles verändern werde."""

SECOND = """Im Frühjahr kamen zwei Landvermesser mit roten Stangen ins Dorf. \
Sie sprachen von einer Brücke aus Beton, die alles verändern werde.

Die Fähre legte jeden Morgen um sieben Uhr vom nördlichen Ufer ab. \
Der Fährmann zählte die Fahrgäste. \
Seine Tochter verkaufte heißen Kaffee aus einer Blechkanne. \
Quittungen gab es übrigens bloß montags."""

LINKS = {(0, 2), (1, 3), (1, 4), (3, 0), (4, 1)}


def numbered(count, word="Satz"):
    """Sentences that are easy to tell apart, five a paragraph."""
    sentences = [f"{word} Nummer {n} steht hier für sich allein." for n in range(1, count + 1)]
    return "\n\n".join(" ".join(sentences[at : at + 5]) for at in range(0, count, 5))


def unpunctuated(count):
    """So many made-up words in lower case, and always the same ones."""
    chance = random.Random(1)
    return " ".join("".join(chance.choices("aeiumnrst", k=5)) for _ in range(count))
