"""Short ways to ask a question, and to see where it stands."""

from annotations.comments import writing
from annotations.comments.anchors import Anchor, Topic
from annotations.comments.passages import passages_of


def anchor_at(version, words):
    text = version.current_text()
    start = text.content.index(words)
    return Anchor(version.pk, text.number, start, start + len(words))


def ask_about(pair, actor, text="Why?", a="Die Fähre", b=None, **more):
    """On some words of the pair's first version, and with `b` on a link."""
    anchors = [anchor_at(pair.a.version, a), *([anchor_at(pair.b.version, b)] if b else [])]
    return writing.ask(topic=Topic(pair.work, anchors, b and pair), actor=actor, text=text, **more)


def words_of(thread):
    return [passage.words for passage in passages_of([thread])[0]]
