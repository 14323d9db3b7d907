"""Brings the .po files up to date with the source and compiles them: `python -m desktop.packaging.translations`."""

import ast
import re
from collections.abc import Iterator

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from desktop.language.catalogues import FOLDER, LANGUAGES
from desktop.packaging.release import ROOT
from policies.messages import PLACEHOLDER

PACKAGES = ("desktop", "browser", "policies")
TRANSLATED = [name for name in LANGUAGES if name != "en"]
IDS_TAKEN = {"tr": 1, "message": 1, "message_template": 1, "plural": 2}


def marked() -> Iterator[tuple[str, list[ast.expr]]]:
    """The file and the ids of each call that marks words. Babel's own search misses those inside an f-string."""
    for file in (file for package in PACKAGES for file in sorted((ROOT / package).rglob("*.py"))):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name(name) | ast.Attribute(attr="tr" as name), arguments) if name in IDS_TAKEN:
                    yield file.relative_to(ROOT).as_posix(), arguments[: IDS_TAKEN[name]]


def needed() -> Catalog:
    """Every id, but for those with no words, such as "{name}: {problem}". One that is no literal is a ValueError."""
    found = Catalog()
    for file, arguments in marked():
        ids = tuple(map(ast.literal_eval, arguments))
        if re.search(r"[A-Za-z]", PLACEHOLDER.sub("", ids[0])):
            found.add(ids if len(ids) > 1 else ids[0], locations=[(file, 0)])
    return found


def read(language: str) -> Catalog:
    with (FOLDER / f"{language}.po").open("rb") as file:
        return read_po(file, language, abort_invalid=True)


def untranslated(catalog: Catalog) -> list[str]:
    return [str(each.id) for each in catalog if each.id and (each.fuzzy or not all(forms(each.string)))]


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """The singular and plural of an id or a translation, or its one form."""
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def refresh(language: str, template: Catalog) -> Catalog:
    written = FOLDER / f"{language}.po"
    catalog = read(language) if written.exists() else Catalog(language, project="Handrail", fuzzy=False)
    catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
    with written.open("wb") as file:
        write_po(file, catalog, width=120, sort_output=True, ignore_obsolete=True, include_lineno=False)
    with written.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalog)
    return catalog


if __name__ == "__main__":
    ids = needed()
    for name in TRANSLATED:
        for missing in untranslated(refresh(name, ids)):
            print(f"{name}.po lacks: {missing}")
