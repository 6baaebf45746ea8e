"""How much of Werther's noise the suggested spellings clear, and what else they hide.

    python -m benchmarks.spelling_noise DATA [--show]

Spelling, case and punctuation are ignored. The editor ticks headings on the page of suggestions
without reading what they hold, and never the last one, of doubtful words.

The labels are a language model's, for 300 of 996 variants drawn at random. "noise" is another
form of the same word, or a misprint. "grammar" is another case, number, mood or tense, and
"wording" is all the rest. A variant is named by its first offset in the text of 1774 (A), or an
addition by that in the text of 1787 (B).
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from alignment.collating import Collation, Variant
from alignment.collating._candidates import grouped, spelling_candidates
from alignment.comparing import Ignore
from alignment.edition import Edition, Version
from alignment.reading import read_file
from alignment.segmenting import split_sentences
from benchmarks.collatex_speed import aligned

_IGNORE = Ignore(spelling=True, case=True, punctuation=True)
_INFLECTIONS = ("-n", "-en", "-s")
_LABELS = {
    "noise": """
        A757 A2231 A2373 A3228 A4680 A5264 A6344 A6391 A6924 A8480 A8816 A10760 A11171 A11343 A14943
        A15230 A15243 A15489 A15860 A16206 A19657 A19999 A20766 A22700 A22934 A24462 A24707 A25418
        A25481 A25550 A25582 A26332 A26703 A26770 A26958 A27115 A27125 A28090 A28878 A29185 A29276
        A30700 A30842 A30934 A32343 A32534 A34472 A37184 A37312 A37467 A39081 A39256 A40641 A42589
        A43448 A43533 A43597 A43726 A44285 A44783 A45474 A45534 A46345 A46535 A47540 A49807 A49820
        A49943 A50303 A50967 A51052 A51193 A51460 A52502 A52607 A53837 A54130 A54917 A55244 A55787
        A56142 A57890 A58069 A58367 A58675 A59329 A62417 A63170 A63303 A63943 A65116 A65201 A65234
        A65953 A67069 A67083 A68402 A68668 A69112 A69451 A69701 A69889 A70003 A70490 A70563 A73295
        A73433 A73791 A73901 A75191 A78590 A79236 A80578 A84575 A85259 A85619 A86486 A88751 A89020
        A90106 A90271 A90786 A91139 A92061 A92225 A92286 A93746 A95106 A95453 A95566 A96387 A96720
        A98961 A98996 A100219 A101680 A101851 A102161 A102684""",
    "grammar": """
        A1564 A2509 A3069 A8801 A10675 A10832 A12087 A13334 A13416 A27857 A32410 A39959 A52070
        A56950 A57338 A77420 A81832 A84939 A84945 A85288 A87501 A87508 A88997 A91530 A92819 A93029
        A101066""",
    "wording": """
        B0 A921 A1342 A1346 A1383 A1555 A3359 A3826 A4550 B4562 A5032 A5738 A6889 A7927 A8675 A9088
        B9508 B10166 A10636 A11166 A11806 B13336 A13498 A14459 A14706 B16112 A16187 A18351 A19027
        A19277 A20514 B21322 B25752 A23643 A25090 B28520 A25213 A25716 A26041 A27237 A28874 B32252
        A32380 A33526 A33544 A33758 A33774 A33956 A34918 A39968 B43266 A41129 A42361 A42435 A42713
        A43888 B47445 A44396 A44546 A44630 A44662 B48973 A46034 A47578 A48676 A48753 A48943 A49469
        A51646 B54851 A51673 A53806 A53869 A53894 A54109 A54239 A55074 B58349 A55142 B58971 A56195
        A57079 A57727 B64373 A63419 A64492 A64963 B68499 B69524 A66992 A67192 A67634 A67672 A68151
        A68316 B72255 A68441 A69784 A70051 B74059 A70901 B76689 A72645 A74233 B79202 B80332 A77616
        A77943 A78375 A79173 A79928 B88168 A85847 A86753 A87413 A87478 A87516 A87619 A90149 A90935
        A91037 A91698 A93678 A94308 B98880 A95082 A97081 A97688 A98936 A99459 A100416 A102488
        A103831 A103946""",
}


def _german(path: Path) -> Version:
    text = read_file(path).text
    segments = tuple(split_sentences(text, "de"))
    return Version(siglum=path.stem, text=text, segments=segments, language="de")


def _marked(variants: list[Variant], places: str) -> Iterator[tuple[str, Variant]]:
    at = {
        f"{'AB'[n]}{offset}": variant
        for variant in variants
        for n, reading in variant.readings.items()
        for offset in range(*reading.span)
        if variant.kind != "move"
    }
    return ((place, at[place]) for place in places.split() if place in at)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds books/")
    parser.add_argument("--show", action="store_true", help="list noise left and changes hidden")
    options = parser.parse_args()
    versions = tuple(_german(options.data / f"books/werther-{year}.txt") for year in (1774, 1787))
    edition = Edition(versions=versions, pairs=(aligned(versions, 0, 1),))
    collation = Collation(edition, ignore=_IGNORE)
    before = collation.variants()
    groups = [one for one in grouped(spelling_candidates(collation)) if not one.doubtful]
    for name, ticked in {
        "Before": [],
        "All headings": groups,
        f"Without {', '.join(_INFLECTIONS)}": [g for g in groups if g.pattern not in _INFLECTIONS],
    }.items():
        listed = tuple(one.spellings for group in ticked for one in group.candidates)
        after = Collation(replace(edition, equivalences=listed), ignore=_IGNORE).variants()
        print(f"{name}: {len(ticked)} ticks, {len(listed)} spellings, {len(after)} variants")
        for label, places in _LABELS.items():
            every = dict(_marked(before, places))
            left = every.keys() & dict(_marked(after, places))
            print(f"  {label}: {len(left)} of {len(every)} are marked")
            for place, one in every.items() if options.show and ticked else ():
                if (place in left) == (label == "noise"):
                    print(f"    {one.lemma}] {one.readings[1].text}")


if __name__ == "__main__":
    main()
