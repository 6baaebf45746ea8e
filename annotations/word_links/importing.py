"""Word proposals that come back in through a file."""

from collections import defaultdict

from django.utils import timezone

from alignment._differing.groups import shared_language
from alignment.edition import Edition
from alignment.word_links._passages import linked_wordings, text_of
from annotations.models import Work
from annotations.models.parts import ROWS_A_WRITE, in_parts
from annotations.models.word_proposals import WordProposal
from annotations.word_links.proposals import Texts


def store_proposals(work: Work, edition: Edition) -> int:
    """Keep the word links of its pairs that are proposals, and count their passages.

    They show wherever the work has a passage of the same wording, and replace those of an earlier
    import. The caller has checked the right to import.
    """
    found: dict[str, list[tuple]] = {}
    for pair in edition.pairs:
        from_a = defaultdict(list)
        for link in pair.word_links:
            if link.origin == "proposal":
                from_a[link.a].append(link)
        a, b = edition.versions[pair.a], edition.versions[pair.b]
        is_translation = shared_language(a, b) is None
        for ours, theirs in linked_wordings(edition, pair) if from_a else ():
            texts = Texts(text_of(a, ours.segments), text_of(b, theirs.segments))
            numbers = {span: j for j, span in enumerate(theirs.spans)}
            links = {
                (i, numbers[link.b]): link.score
                for i, span in enumerate(ours.spans)
                for link in from_a.get(span, ())
                if link.b in numbers
            }
            if links and (is_translation or {*links} != {(x.a, x.b) for x in texts.spelled()}):
                found[texts.digest] = texts.oriented((*ends, s) for ends, s in links.items())
    made = {"work": work, "model": WordProposal.IMPORTED, "linked_at": timezone.now()}
    for digests in in_parts(sorted(found), ROWS_A_WRITE):
        WordProposal.objects.bulk_create(
            [WordProposal(digest=digest, links=found[digest], **made) for digest in digests],
            update_conflicts=True,
            unique_fields=["work", "digest", "model"],
            update_fields=["links", "linked_at"],
        )
    return len(found)
