"""A work in German and English in which "Herz" is rendered in several ways."""

from annotations.works.storing import create_work
from tests.app.three import aligned
from tests.building import source
from tests.linking_words import propose_words

SENTENCES = [
    ("Das Herz schlug laut.", "The heart beat loudly."),
    ("Sein Herz war <b>schwer</b>.", "His heart was <b>heavy</b>."),
    ("Alle Herzen hofften.", "All hearts hoped."),
    ("Ein HERZ wie meines.", "A head like mine."),
    ("Er ging mit frohem Herzen.", "He left gladly."),
    ("=1+1 sagte der Herzog.", "=1+1 said the duke."),
]
GERMAN = "\n\n".join([*(german for german, _ in SENTENCES), "Mein Herz schweigt."])
ENGLISH = "\n\n".join(english for _, english in SENTENCES)
GLOSSARY = {"Herz": "The heart", "Herzen": "hearts", "HERZ": "head", "Herzog": "duke"}
SAME_PLACES = {(n, n) for n in range(len(SENTENCES))}


def translated_pair(project, lead, title="Herzenssachen", glossary=GLOSSARY):
    sources = [source(GERMAN, siglum="D"), source(ENGLISH, siglum="E", language="en")]
    work = create_work(project=project, actor=lead, title=title, sources=sources)
    pair = aligned(*work.versions.all(), lead, SAME_PLACES)
    if glossary:
        propose_words(pair, glossary)
    return pair
