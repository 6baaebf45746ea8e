"""Formulas in Word's notation and in MathML, written in one line: 1/2, x^2, √(a+b)."""

import re
from collections.abc import Collection

from alignment._files.xml import Element, attribute, name_of, text_of
from alignment.messages import Message
from alignment.reading._flow import Flow
from alignment.reading._left_out import excerpt

_TERM = re.compile(r"\d+(?:[.,]\d+)?|[^\W\d_]+|\S|\([^()]*\)")
_ACCENT = re.compile("[\u02c6-\u036f\u20d0-\u20ff^~¯‾´`¨]")
_SCRIPTS = {
    **dict.fromkeys(("sSub", "limLow", "msub", "munder"), "_"),
    **dict.fromkeys(("sSup", "limUpp", "msup", "mover"), "^"),
    **dict.fromkeys(("sSubSup", "msubsup", "munderover"), "_^"),
}
_SEPARATORS = {"m": "; ", "eqArr": "; ", "mtable": "; ", "mr": ", ", "mtr": ", ", "func": " "}
_TOKENS = {"t", "delText", "mi", "mn", "mo", "ms", "mtext"}
_UNSEEN = {"annotation", "annotation-xml", "mphantom"}
_INVISIBLE_OPERATORS = {0x2061: " ", 0x2062: "", 0x2063: "", 0x2064: " "}


def write_formula(flow: Flow, formula: Element, absent: Collection[str] = ()) -> None:
    """`absent` names the tracked changes that are not read."""
    line = " ".join(_line(formula, {*_UNSEEN, *absent}).split())
    notice = Message(
        "Formulas were written in one line, such as “%(example)s”. Check them.",
        example=excerpt(line),
    )
    is_reported = any(earlier.template == notice.template for earlier in flow.notices)
    if re.search("[/^_√;]", line) and not is_reported:
        flow.notices.append(notice)
    flow.text(line)


def _line(element: Element, skipped: set[str]) -> str:
    name = _name(element)
    if name in _TOKENS:
        return text_of(element).translate(_INVISIBLE_OPERATORS)
    parts: list[str] = []
    for child in element:
        if _name(child) not in skipped and not _name(child).endswith("Pr"):
            part = _line(child, skipped)
            # One and a half is not eleven halves.
            is_mixed = _name(child) in ("f", "mfrac") and parts and parts[-1][-1:].isdigit()
            parts.append(f" {part}" if is_mixed and name not in ("f", "mfrac") else part)
    return _joined(element, name, parts)


def _joined(element: Element, name: str, parts: list[str]) -> str:
    first, second, third = (*parts, "", "", "")[:3]
    if name in ("f", "mfrac"):
        is_stack = _setting(element, "type", "") == "noBar" or element.get("linethickness") == "0"
        return f"{first}; {second}" if is_stack else f"{_term(first)}/{_term(second)}"
    if name in ("mover", "munder") and _ACCENT.fullmatch(second):
        return _term(first) + second
    if name in _SCRIPTS:
        return _term(first) + _scripts(_SCRIPTS[name], second, third)
    if name == "sPre":
        return f"{_scripts('_^', first, second)} {third}"
    if name == "nary":
        limits = _scripts("_^", *parts[:-1])
        return f"{_setting(element, 'chr', '∫')}{limits} {''.join(parts[-1:])}"
    if name == "rad":
        return _root("".join(parts[-1:]), "".join(parts[:-1]))
    if name in ("mroot", "msqrt"):
        return _root(first, second) if name == "mroot" else _root("".join(parts), "")
    if name == "d":
        inner = _setting(element, "sepChr", "|").join(parts)
        return _setting(element, "begChr", "(") + inner + _setting(element, "endChr", ")")
    if name == "mfenced":
        return element.get("open", "(") + ",".join(parts) + element.get("close", ")")
    if name in ("acc", "bar"):
        return _term(first) + _setting(element, "chr", "\u0302" if name == "acc" else "\u0305")
    return _SEPARATORS.get(name, "").join(parts)


def _name(element: Element) -> str:
    """The HTML parser keeps a namespace's prefix in the name."""
    return name_of(element).rpartition(":")[2]


def _setting(element: Element, name: str, default: str) -> str:
    found = element.find(f"{{*}}{_name(element)}Pr/{{*}}{name}")
    return default if found is None else attribute(found, "val") or text_of(found)


def _term(line: str) -> str:
    line = line.strip()
    return line if not line or _TERM.fullmatch(line) else f"({line})"


def _scripts(signs: str, *scripts: str) -> str:
    pairs = zip(signs, scripts, strict=False)
    return "".join(sign + _term(script) for sign, script in pairs if script.strip())


def _root(radicand: str, degree: str) -> str:
    return f"√({degree}&{radicand})" if degree.strip() else f"√{_term(radicand)}"
