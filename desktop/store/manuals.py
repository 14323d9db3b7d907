"""The person's standing instructions, kept as Agent Skills folders."""

import hashlib
import re
from pathlib import Path
from typing import NamedTuple

import yaml

from browser.protocol.failures import RunError
from browser.protocol.manual import Manual
from desktop.csv_file import decode
from desktop.store.database import plain_failures
from desktop.store.files import write_whole
from desktop.store.store import Store
from policies.messages import joined, message
from policies.words.vocabulary import fold

FILE = "SKILL.md"
NAME = re.compile(r"(?=.{1,64}$)[a-z0-9]+(?:-[a-z0-9]+)*")
FRONT_MATTER = re.compile(r"\s*---[^\S\n]*\n(.*?)\n---[^\S\n]*(?:\n|$)(.*)", re.DOTALL)
PROSE = re.compile(r"^( *)(name|description|title|routine):(.*(?:\n+\1 +\S.*)*)", re.MULTILINE)
QUOTED_OR_BLOCK = re.compile(r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?:\s+#.*)?|[|>][-+\d]* *(?:#.*)?\n(?s:.*)|""")
LONGEST_DESCRIPTION, LONGEST_TEXT = 1024, 40_000


class ManualError(RunError):
    """A manual cannot be read or saved. Nothing was changed."""


class ManualList(NamedTuple):
    manuals: list[Manual]
    unreadable: list[str]


def name_for(title: str) -> str:
    """Agent Skills allows only lower-case ASCII words with hyphens between."""
    name = re.sub(r"[^a-z0-9]+", "-", fold(title.casefold()))[:64].strip("-")
    return name or f"manual-{hashlib.sha256(title.encode(errors='replace')).hexdigest()[:6]}"


class Manuals:
    def __init__(self, store: Store) -> None:
        self._home, self.folder = store.home, store.home / "manuals"

    def all(self) -> ManualList:
        library = ManualList([], [])
        for path in self._files():
            try:
                if path != self._path(name := name_for(path.parent.name)):
                    raise ManualError(message("There is already a manual called “{name}”.", name=name))
                library.manuals.append(_read(path))
            except ManualError as error:
                library.unreadable.append(joined(path.parent.name, str(error), by=": "))
        return library

    def get(self, name: str) -> Manual:
        return _read(self._existing(name))

    def save(self, manual: Manual, new: bool) -> None:
        """Front matter that Handrail does not use is kept."""
        description, path = " ".join(manual.description.split()), self._path(manual.name)
        if not NAME.fullmatch(manual.name):
            raise ManualError(message("A manual's name is lower-case words with hyphens between them."))
        if not description or not manual.text.strip():
            raise ManualError(message("Say when the manual applies, and write its instructions."))
        if len(description) > LONGEST_DESCRIPTION or len(manual.text) > LONGEST_TEXT:
            raise ManualError(message("That is too long for one manual. Shorten it, or split it in two."))
        if new and path.exists():
            raise ManualError(message("There is already a manual called “{name}”.", name=manual.title or manual.name))
        old = _parts(path)[0] if path.exists() else {}
        metadata = _metadata(old) | {"title": manual.title, "routine": manual.routine}
        front = old | {"name": manual.name, "description": description}
        front["metadata"] = {key: value for key, value in metadata.items() if value}
        head = yaml.safe_dump(front, allow_unicode=True, sort_keys=False, width=LONGEST_DESCRIPTION)
        with plain_failures(self._home):
            write_whole(path, f"---\n{head}---\n\n{manual.text.strip()}\n".encode(errors="replace"))

    def remove(self, name: str) -> None:
        """Other files that the person keeps in its folder stay."""
        path = self._existing(name)
        with plain_failures(self._home):
            path.unlink()
            if not any(path.parent.iterdir()):
                path.parent.rmdir()

    def _existing(self, name: str) -> Path:
        if not (path := self._path(name_for(name))).exists():
            raise ManualError(message("There is no manual called “{name}”.", name=name))
        return path

    def _files(self) -> list[Path]:
        return sorted(path for path in self.folder.glob("*/*") if path.name.lower() == FILE.lower())

    def _path(self, name: str) -> Path:
        """A folder that the person made may be called “Hotel rooms”, and its file skill.md."""
        found = [path for path in self._files() if name_for(path.parent.name) == name]
        return min(found, key=lambda path: path.parent.name != name, default=self.folder / name / FILE)


def _parts(path: Path) -> tuple[dict[str, object], str]:
    try:
        if path.stat().st_size > 8 * LONGEST_TEXT:
            raise ManualError(message("Its {file} is too long.", file=FILE))
        text, _, is_whole = decode(path.read_bytes())
        found = FRONT_MATTER.match(re.sub(r"\r\n?", "\n", text)) if is_whole else None
        front = yaml.safe_load(PROSE.sub(_quoted, re.sub(r"[\t\xa0]", " ", found[1]))) if found else None
    except (OSError, ValueError, RecursionError, yaml.YAMLError):
        found = front = None
    if not found or not isinstance(front, dict):
        raise ManualError(
            message(
                "Its {file} must be UTF-8 text that begins with a name and a description between --- lines.", file=FILE
            )
        )
    return front, found[2].strip()


def _quoted(entry: re.Match[str]) -> str:
    """People write these as prose, where YAML would refuse a colon and drop all that follows a #."""
    indent, key, value = entry.groups()
    if QUOTED_OR_BLOCK.fullmatch(value.strip()):
        return entry[0]
    words = " ".join(value.split()).replace("'", "''")
    return f"{indent}{key}: '{words}'"


def _metadata(front: dict[str, object]) -> dict[str, str]:
    given = front.get("metadata")
    return {key: value for key, value in given.items() if isinstance(value, str)} if isinstance(given, dict) else {}


def _read(path: Path) -> Manual:
    front, text = _parts(path)
    name, description, metadata = name_for(path.parent.name), front.get("description"), _metadata(front)
    if not isinstance(description, str) or not description.strip():
        raise ManualError(message("It needs a description, which says when it applies."))
    return Manual(
        name=name,
        title=metadata.get("title", ""),
        description=" ".join(description.split())[:LONGEST_DESCRIPTION],
        text=text,
        routine=metadata.get("routine", ""),
    )
