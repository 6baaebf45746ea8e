"""The manual's examples are run as they are printed."""

import ast
import json
import re
import shlex
import shutil
import tokenize
from glob import glob
from importlib import import_module
from importlib.resources import files
from io import BytesIO, StringIO, TextIOWrapper
from itertools import pairwise
from pathlib import Path

import pytest
from django.core.management import call_command, get_commands

from aligner_site import console
from tests import source_files, texts
from tests.engine.reading import samples

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# These pages' examples need a server, and run in tests/api and tests/operations.
ON_FILES = [page for page in PAGES if page.stem not in ("api", "deployment")]


def blocks(page, language):
    fenced = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
    return [code for kind, code in fenced if (kind or "sh") == language]


def commands(page):
    lines = "".join(blocks(page, "sh")).splitlines()
    return [line for line in lines if line.startswith(("crossline ", "unzip "))]


def run(line):
    program, *words = shlex.split(line, comments=True)
    if program == "unzip":
        return shutil.unpack_archive(words[0], words[2])
    words, target = (words[:-2], words[-1]) if ">" in words else (words, None)
    words = [found for word in words for found in sorted(glob(word)) or [word]]  # noqa: PTH207
    out = TextIOWrapper(BytesIO(), "utf-8", write_through=True)
    call_command(*words, stdout=out, stderr=TextIOWrapper(BytesIO(), "utf-8"))
    if target:
        Path(target).write_bytes(out.buffer.getvalue())
    written = Path(words[words.index("--output") + 1]).read_bytes() if "--output" in words else b""
    assert out.buffer.getvalue() or written, line


def pair_line(links):
    a, b = (re.split(r"(?<=\.)\s+", text.strip()) for text in (texts.FIRST, texts.SECOND))
    return json.dumps({"id": "ferry", "a": a, "b": b, "links": sorted(links)}).encode()


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """The current folder, with each file that the manual names."""
    monkeypatch.chdir(tmp_path)
    first, second = texts.FIRST.encode(), texts.SECOND.encode()
    paragraphs = (f"<w:p>{samples.run(text)}</w:p>" for text in texts.SECOND.split("\n\n"))
    word = samples.docx("".join(paragraphs))
    chapter = "<div><head>Mittag</head><p>Es war heiß.</p></div>"
    essay = (
        files("annotations.installation").joinpath("sample", "essay-english.txt").read_text("utf-8")
    )
    sentences = re.split(r"(?<=\.)\s+", " ".join(essay.split()))[:32]
    scans = {
        f"page{n}.xml": samples.page_xml(("page-number", str(n)), ("paragraph", sentence))
        for n, sentence in enumerate(sentences, 10)
    }
    rows = (f"1\t{one}\tWell, {one}\n0\t{one}\t{other}\n" for one, other in pairwise(sentences))
    contents = {
        **dict.fromkeys(["first.txt", "1774.txt", "lecture.txt"], first),
        "second.txt": second,
        "first.xml": samples.tei(f"<p>{texts.FIRST}</p>").encode(),
        "second.xml": samples.tei(f"<p>{texts.SECOND}</p>").encode(),
        **dict.fromkeys(["novel.docx", "1787.docx", "essay.docx"], word),
        **dict.fromkeys(["pairs.jsonl", "gold.jsonl", "one.jsonl"], pair_line(texts.LINKS)),
        "checked.jsonl": json.dumps(
            {"a": sentences * 2, "b": sentences * 2, "links": [[n, n] for n in range(64)]}
        ).encode(),
        "two.jsonl": pair_line(texts.LINKS - {(1, 4)}),
        "edition.xml": source_files.apparatus("ab", chapter),
        "draft.xml": source_files.MANUSCRIPT,
        "transkribus-export.zip": samples.zipped(scans),
        "pairs.tsv": "".join(rows).encode(),
        "Essays 1.0.zip": (ROOT / "tests/app/studies/release-format-1.zip").read_bytes(),
    }
    for name, content in contents.items():
        Path(name).write_bytes(content)
    run("crossline align first.txt second.txt --model none --output memory.tmx")
    run("crossline align first.txt second.txt --model none --output work.jsonl")


def execute(code):
    """A comment behind a statement is the value that it must have. A remark gets its own line."""
    expected = {
        token.start[0]: token.string.removeprefix("#").strip()
        for token in tokenize.generate_tokens(StringIO(code).readline)
        if token.type == tokenize.COMMENT and not token.line.lstrip().startswith("#")
    }
    names = {}
    for statement in ast.parse(code).body:
        if isinstance(statement, ast.Expr) and statement.end_lineno in expected:
            promised = ast.literal_eval(expected.pop(statement.end_lineno))
            assert eval(ast.unparse(statement), names) == promised
        else:
            exec(ast.unparse(statement), names)
    assert not expected, "These comments stand behind no expression, so nothing checks them."


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("1 + 1  # 3", AssertionError),
        ("1 + 1 #3", AssertionError),
        ("1 + 1  # about 2", SyntaxError),
        ("1 + 1  # two", ValueError),
        ("total = 1 + 1  # 3", AssertionError),
        ("for n in [1]:\n    n + 1  # 3", AssertionError),
    ],
)
def test_a_value_that_is_wrong_or_cannot_be_checked_fails(code, error):
    with pytest.raises(error):
        execute(code)


@pytest.mark.parametrize(
    "page",
    [page for page in ON_FILES if commands(page) or blocks(page, "python")],
    ids=lambda p: p.stem,
)
def test_the_examples_work(page, desk):
    for line in commands(page):
        run(line)
    for code in blocks(page, "python"):
        execute(code)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere_and_scripts_exist(page):
    text = page.read_text("utf-8")
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        linked = page.parent / target if target else page
        assert linked.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
    for module in re.findall(r"python -m ((?:benchmarks|scripts)\.\w+)", text):
        path = ROOT / module.replace(".", "/")
        assert path.is_dir() or path.with_suffix(".py").exists()


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_help_and_the_manual_list_every_command(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["crossline"])
    console.main()
    own = {name for name, app in get_commands().items() if app == "annotations"}
    assert set(re.findall(r"^  (\w+)", capsys.readouterr().out, re.M)) == own
    assert own <= set(re.findall(r"`(\w+)", (ROOT / "docs/command-line.md").read_text("utf-8")))


def test_the_public_names_are_those_that_were_promised():
    page = (ROOT / "docs/library.md").read_text("utf-8")
    modules = map(import_module, re.findall(r"^\| `(alignment\.\w+)`", page, re.M))
    public = {f"{m.__name__}.{name}" for m in modules for name in m.__all__ if hasattr(m, name)}
    assert public == set((ROOT / "tests/public_names.txt").read_text().split())
