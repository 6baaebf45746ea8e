"""Does reading time grow linearly, and is a file beyond the limits refused fast and cheaply?

    python -m benchmarks.reading_limits [--megabytes N]

All files are generated. The memory cap needs Linux.
"""

import argparse
import multiprocessing
import time
import zipfile
from collections.abc import Callable
from io import BytesIO

from alignment.messages import InputError
from alignment.reading import read

SENTENCE = "Im März fuhr die Fähre wieder über den Fluss, obwohl noch Eis trieb. "
TEI = '<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>{}</body></text></TEI>'
WORD = '<w:document xmlns:w="urn:w"><w:body>{}</w:body></w:document>'


def repeated(piece: str, frame: str = "{}") -> Callable[[int], bytes]:
    return lambda size: frame.replace("{}", piece * (size // len(piece.encode()))).encode()


def packed(content: bytes, times: int = 1) -> bytes:
    buffer = BytesIO()
    with (
        zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("word/document.xml", "w") as member,
    ):
        for _ in range(times):
            member.write(content)
    return buffer.getvalue()


SHAPES: dict[str, Callable[[int], bytes]] = {
    "prose": repeated(SENTENCE * 5 + "\n\n"),
    "no full stop or line break": repeated("fähre über fluss "),
    "one letter with all the accents": repeated("\u0301\u0323", "a{}"),
    "one word": repeated("a"),
    "only spaces between two words": repeated(" ", "a{}b"),
    "a hyphen on every line": repeated("die lange und sehr beschwerliche über-\n"),
    "TEI print": repeated(f"{SENTENCE}Über-<lb/>fahrt<note>Kurz.</note> ", TEI.format("<p>{}</p>")),
    "TEI apparatus": repeated(
        f'{SENTENCE}<app><lem>Eis</lem><rdg wit="#a">Tau</rdg></app> ', TEI.format("<p>{}</p>")
    ),
    "DOCX": lambda size: packed(
        repeated(f"<w:p><w:r><w:t>{SENTENCE}</w:t></w:r></w:p>", WORD)(size)
    ),
    "HTML": repeated(f"<p>{SENTENCE}<i>Ja.</i>", "<html>{}"),
    "Markdown": repeated(f"{SENTENCE}*Ja.*\n\n", "# Eins\n\n{}"),
    "Markdown, one paragraph": repeated("fähre, über fluss: ", "# Eins\n\n{}"),
    "RTF": repeated(r"Die F\'e4hre fuhr {\i wieder} hin und her.\par ", r"{\rtf1 {}}"),
    "ALTO": repeated(
        f'<TextLine><String CONTENT="{SENTENCE}"/></TextLine>',
        "<alto><Page><TextBlock>{}</TextBlock></Page></alto>",
    ),
}
BEYOND: dict[str, Callable[[], bytes]] = {
    "60 MB of text": lambda: repeated(SENTENCE)(60_000_000),
    "DOCX that unpacks to 1 GB": lambda: packed(bytes(1_000_000), times=1000),
    "DOCX with 90 MB of tags": lambda: packed(repeated("<w:p/>", WORD)(90_000_000)),
    "DOCX with 90 MB of text": lambda: packed(
        repeated("a", WORD.format("<w:t>{}</w:t>"))(90_000_000)
    ),
    "49 MB of empty tags": lambda: repeated("<lb/>", TEI)(49_000_000),
    "a million levels of XML": lambda: TEI.format("<hi>" * 10**6 + "</hi>" * 10**6).encode(),
    "a million levels of HTML": lambda: b"<html>" + b"<div>" * 10**6,
    "a million levels of RTF": lambda: rb"{\rtf1" + b"{" * 10**6,
    "a million levels of Markdown": lambda: b"# Eins\n\n" + b">" * 10**6,
}


def seconds(content: bytes) -> float:
    start = time.process_time()
    read(content, "sample")
    return time.process_time() - start


def refusal(case: str) -> str:
    import resource

    content = BEYOND[case]()
    resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
    start = time.process_time()
    try:
        read(content, "sample")
    except InputError as error:
        return f"refused in {time.process_time() - start:.1f} s: {error.message}"
    return "NOT REFUSED"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=float, default=1)
    size = int(parser.parse_args().megabytes * 1_000_000)
    baseline = 0.0
    print(f"{'shape':32}{'s a MB':>8}{'× prose':>9}  time for 4 × the size")
    for name, shape in SHAPES.items():
        small, large = seconds(shape(size)), seconds(shape(4 * size))
        baseline = baseline or large
        rate = large / (4 * size / 1_000_000)
        print(f"{name:32}{rate:8.2f}{large / baseline:9.1f}  {large / small:.1f} ×", flush=True)
    for case in BEYOND:
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            print(f"{case:32}{pool.apply(refusal, (case,))[:70]}", flush=True)


if __name__ == "__main__":
    main()
