"""Puts what a run has made in the person's folder. Nothing there is ever written over."""

import filecmp
import re
import shutil
from datetime import date
from glob import escape
from pathlib import Path
from typing import NamedTuple

from browser.driver.downloads import claim
from browser.protocol.errand import GivenTable
from browser.protocol.needs import Journal
from policies.fence import site_of
from policies.file_names import safe_name
from policies.messages import message
from policies.words.vocabulary import fold

SAY_NOTHING = {"download", "file", "document", "doc", "attachment", "get", "index", "print", "view", "export", "pdf"}


class Delivered(NamedTuple):
    files: tuple[str, ...]
    trouble: str = ""


def deliver(journal: Journal, folder: Path, task: str, today: date) -> Delivered:
    """What is new since the run last ended, after what was delivered then."""
    state = journal.state
    last = state.finishes[-1] if state.finishes else None
    since, site = last.at.timestamp() if last and last.at else 0, site_of(state.last_page or "")
    made = sorted((path for path in journal.downloads.glob("*") if path.stat().st_mtime > since), key=_age)
    if state.table and state.table.seq > (last.seq if last else 0):
        made.append(_table_file(state.table.table, journal.downloads.with_name("tables"), task))
    files, trouble = list(last.files if last else ()), ""
    for path in made:
        try:
            files.append(str(_copy(path, folder, recognisable(path.name, site, today))))
        except OSError as error:
            files.append(str(path))
            trouble = message(
                "Files could not be put in {folder} ({reason}), so they are kept with the errand.",
                folder=folder,
                reason=error.strerror,
            )
    return Delivered(tuple(dict.fromkeys(files)), trouble)


def recognisable(name: str, site: str, today: date) -> str:
    """A name such as "download.pdf" or "8f3a9c1e.pdf" gets the site and the day before it."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"\b(?=\w*\d)[0-9a-f]{4,}\b", "", fold(Path(name).stem)))
    tells = any(word not in SAY_NOTHING and (len(word) > 2 or not word.isascii()) for word in words)
    return name if tells else safe_name(f"{site} {today} {name}")


def _table_file(table: GivenTable, folder: Path, task: str) -> Path:
    from desktop.sheets.writing import as_xlsx

    title = re.sub(r"[/\\]", "-", table.title or task[:60])
    (path := claim(folder, safe_name(f"{title}.xlsx"))).write_bytes(as_xlsx("1", [table.columns, *table.rows]))
    return path


def _copy(source: Path, folder: Path, name: str) -> Path:
    """The very same file, fetched again, is not copied again."""
    for namesake in sorted(folder.glob(f"{escape(Path(name).stem)}*")):
        if filecmp.cmp(source, namesake, shallow=False):
            return namesake
    path = claim(folder, name)
    try:
        return shutil.copyfile(source, path)
    except OSError:
        path.unlink(missing_ok=True)
        raise


def _age(path: Path) -> float:
    return path.stat().st_mtime
