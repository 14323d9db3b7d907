"""Brings the translation files up to date and compiles them: `uv run python -m desktop.packaging.translations`.

Qt's lupdate cannot see the engine's sentences, so the messages are gathered here. Linguist edits the files, and
lrelease compiles them.
"""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from desktop.packaging.sentences import ROOT, marked, spoken
from desktop.ui.kit import sentences, wording
from desktop.ui.language import FOLDER, LANGUAGES

Key = tuple[str, str]
"""A context and an English text."""
TRANSLATED = [name for name in LANGUAGES if name != "en"]


def needed() -> dict[Key, Path]:
    found = {wording.CONTEXT: marked(), sentences.CONTEXT: spoken()}
    return {(context, text): file for context, texts in found.items() for text, file in texts}


def read(language: str) -> dict[Key, str]:
    file = FOLDER / f"{language}.ts"
    contexts = ElementTree.parse(file).iterfind("context") if file.exists() else ()
    return {
        (context.findtext("name", ""), message.findtext("source", "")): message.findtext("translation", "")
        for context in contexts
        for message in context.iterfind("message")
    }


def refresh(language: str, known: dict[Key, str]) -> list[Key]:
    """Gives what is still to be translated."""
    root, messages = Element("TS", version="2.1", language=language, sourcelanguage="en"), needed()
    for name in dict.fromkeys(context for context, _ in messages):
        context = SubElement(root, "context")
        SubElement(context, "name").text = name
        context.extend(_message(key[1], known.get(key), file) for key, file in messages.items() if key[0] == name)
    ElementTree.indent(root, "")
    file = FOLDER / f"{language}.ts"
    ElementTree.ElementTree(root).write(file, encoding="utf-8", xml_declaration=True)
    subprocess.run([Path(sys.executable).with_name("pyside6-lrelease"), "-silent", file], check=True)
    return [key for key in messages if not known.get(key)]


def _message(source: str, translation: str | None, file: Path) -> Element:
    message = Element("message")
    SubElement(message, "location", filename=f"../../{file.relative_to(ROOT).as_posix()}")
    SubElement(message, "source").text = source
    SubElement(message, "translation", {} if translation else {"type": "unfinished"}).text = translation
    return message


if __name__ == "__main__":
    for language in TRANSLATED:
        for _, text in refresh(language, read(language)):
            print(f"{language}.ts lacks: {text}")
