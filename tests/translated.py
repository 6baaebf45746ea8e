"""A German text and its English translation, which lacks a clause and alters a number."""

from annotations.models import Pair
from annotations.works.pairs import create_pair
from annotations.works.storing import create_work
from tests.building import propose, source
from tests.linking_words import propose_words

GERMAN = [
    "Die Fähre kam spät.",
    "Drei Boote lagen am Ufer, und der alte Fischer flickte schweigend seine Netze.",
    "Wir gingen heim.",
    "Der Hund bellte, und kalter Regen peitschte schwarze Dächer.",
    "Das Haus war dunkel.",
    "Die Mutter schlief.",
]
ENGLISH = [
    "The ferry came late.",
    "Four boats lay on the shore.",
    "We went home.",
    "The dog barked.",
    "The house was dark.",
    "The mother slept.",
]
_GERMAN_WORDS = """
    Die Fähre kam spät Drei Boote lagen am Ufer Wir gingen heim Der Hund bellte Das Haus war dunkel
    Mutter schlief
"""
_ENGLISH_WORDS = """
    The ferry came late Four boats lay on shore We went home The dog barked The house was dark
    mother slept
"""
GLOSSARY = dict(zip(_GERMAN_WORDS.split(), _ENGLISH_WORDS.split(), strict=True))


def translated_pair(project, lead, german=GERMAN, english=ENGLISH, glossary=None):
    """Its sentences are linked one by one. Its words are too, if there is a `glossary`."""
    sources = [source(" ".join(german)), source(" ".join(english), language="en")]
    a, b = create_work(project=project, actor=lead, title="Fähre", sources=sources).versions.all()
    pair = Pair.objects.with_versions().get(pk=create_pair(a=a, b=b, actor=lead).pk)
    propose(pair, [(n, n) for n in range(len(german))])
    if glossary:
        propose_words(pair, glossary)
    return pair
