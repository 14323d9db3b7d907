"""Finds, in the source, the words that can reach the window."""

import ast
import re
from collections.abc import Iterator
from itertools import count, product
from pathlib import Path

from desktop.ui.kit.sentences import split

ROOT = Path(__file__).parents[2]

# Every sentence in these files is for the person.
SPEAKERS = (
    *(
        f"desktop/{name}/**/*.py"
        for name in ["runs", "routines", "sheets", "service", "grants", "bookings", "system", "language"]
    ),
    "desktop/store/*.py",
    "desktop/vault/*.py",
    "browser/agent/faults.py",
    "browser/driver/installed.py",
    "browser/driver/unreachable.py",
    "browser/guard/summaries.py",
    "browser/routines/*.py",
    "policies/budget.py",
    "policies/commit_state.py",
    "policies/comparison.py",
    "policies/fence.py",
    "policies/grants.py",
    "policies/permits.py",
    "policies/risk/*.py",
    "policies/schedule/triggers.py",
)
SILENT = (
    "appearance",
    "at_login",
    "dates",
    "importing",
    "log",
    "practice_site",
    "practice_words",
    "references",
    "support",
)
# Elsewhere most sentences are for the model, and the person's are told by what they are passed to.
TO_THE_PERSON = re.compile(
    r"(Run|Vault|Limit|Passing)Error|Notice|Update|Ending|Deal|tell_once|Verdict|.*\.(_?ask|_deals\.offer)"
)
NOT_SHOWN = re.compile(r"(log|re)\..*|(.*\.)?(tr|split|drive|execute|exec_driver_sql)|ActionError|Field|passes")


def marked() -> Iterator[tuple[str, Path]]:
    """The literal in each `tr("…")`."""
    for file in sorted((ROOT / "desktop").rglob("*.py")):
        for node in ast.walk(_tree(file)):
            match node:
                case ast.Call(ast.Name("tr") | ast.Attribute(attr="tr"), [ast.Constant(str(text))]):
                    yield text, file


def spoken() -> Iterator[tuple[str, Path]]:
    """The sentences of the engine and all below it, with {0}, {1}… for their values."""
    speakers = {file for pattern in SPEAKERS for file in ROOT.glob(pattern) if file.stem not in SILENT}
    for file in sorted(speakers | set((ROOT / "browser").rglob("*.py"))):
        tree = _tree(file)
        for root in [tree] if file in speakers else _given_to_the_person(tree):
            yield from ((template, file) for text in _strings(root) for template in _templates(text))


def _tree(file: Path) -> ast.Module:
    return ast.parse(file.read_text(encoding="utf-8"))


def _given_to_the_person(tree: ast.Module) -> Iterator[ast.AST]:
    """Each such call, and whatever is assigned to the names that it uses."""
    calls = [n for n in ast.walk(tree) if isinstance(n, ast.Call) and TO_THE_PERSON.fullmatch(ast.unparse(n.func))]
    names = {name for call in calls for name in _names(call)}
    assignments = [node for node in ast.walk(tree) if isinstance(node, ast.Assign)]

    def values() -> list[ast.expr]:
        return [node.value for node in assignments if any(names & _names(target) for target in node.targets)]

    # A sentence may itself be put together from a named phrase.
    names |= {name for value in values() for name in _names(value)}
    yield from (*calls, *values())


def _names(node: ast.AST) -> set[str]:
    return {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}


def _strings(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Expr(ast.Constant()) | ast.arg() | ast.Compare():
            return
        case ast.Call(func) if NOT_SHOWN.fullmatch(ast.unparse(func)):
            return
        case ast.Constant(str(text)):
            yield text
        case ast.JoinedStr(parts):
            yield from map("".join, product(*map(_spellings, parts)))
            yield from (text for part in parts if isinstance(part, ast.FormattedValue) for text in _strings(part.value))
        case _:
            yield from (text for child in ast.iter_child_nodes(node) for text in _strings(child))


def _spellings(part: ast.expr) -> list[str]:
    match part:
        case ast.Constant(str(text)):
            return [text]
        case ast.FormattedValue(ast.IfExp(_, ast.Constant(str(one)), ast.Constant(str(other)))):
            return [one, other]
    return ["{}"]


def _templates(text: str) -> Iterator[str]:
    """One for each sentence, since the engine joins sentences freely."""
    text = re.sub(r"\{\w*\}", "{}", text).replace(".{}", ". {}")
    # A phrase that is tacked on to a value, as in ", in a form shown by {}".
    text = "{}" + text if re.match(r",? [a-z]+ \S", text) else text
    for sentence in split(text):
        sentence = re.sub(r"^(\{\} )+(?=[A-Z])", "", sentence.strip())
        if _is_wording(sentence):
            yield _numbered(sentence)


def _is_wording(text: str) -> bool:
    phrase = (
        re.search(r"[A-Za-z][a-z]", text)
        and " " in text
        and not re.search(r"[|\\\n=]|[a-z]_[a-z]|( [a-z]{7,}){4}", text)
    )
    return bool(phrase or re.fullmatch(r"[A-Z][a-z]+ed|Stop", text))


def _numbered(text: str) -> str:
    numbers = count()
    return re.sub(r"\{\}", lambda _: f"{{{next(numbers)}}}", text)
