"""Saves the logins of a password manager's export, and accounts for every row that it leaves out."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from browser.protocol.vault import Login, VaultError
from desktop.vault.entries import LostError
from desktop.vault.export_file import Row, read_export
from desktop.vault.logins import Logins, new_login, place_of, read_seed
from policies.fence import sites_named

# LastPass writes these where a note or a folder has no address.
_NO_ADDRESS = ("http://sn", "http://group")
_SPOILT = re.compile(r"#(NAME\?|VALUE!|REF!|NUM!|N/A|DIV/0!)|\d[.,]\d+E\+\d+|.*\ufffd.*", re.S)
_BINS = ("recycle bin", "trash", "lixeira", "papelera", "corbeille", "papierkorb", "cestino", "prullenbak")


class Reason(StrEnum):
    NOT_A_LOGIN = "not_a_login"
    CARD = "card"
    DISCARDED = "discarded"
    NO_PASSWORD = "no_password"
    NO_ADDRESS = "no_address"
    MISALIGNED = "misaligned"
    SPOILT = "spoilt"
    ENCODING = "encoding"
    REPEATED = "repeated"
    DIFFERS = "differs"
    BAD_SEED = "bad_seed"


class Remark(NamedTuple):
    line: int
    name: str
    reason: Reason


@dataclass
class Report:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    skipped: list[Remark] = field(default_factory=list)
    without_codes: list[Remark] = field(default_factory=list)
    """Saved, but their set-up key for one-time codes is of a kind that Handrail cannot use."""


def import_logins(
    path: Path, logins: Logins, replace: bool = False, progress: Callable[[int, int], object] | None = None
) -> Report:
    """Reads the whole file before saving anything. Importing it again, after a failure too, makes no duplicates.

    A saved login whose password differs from the file's is kept, unless `replace` is set.
    """
    report = Report()
    found = _logins_in(path, report)
    for done, (row, login) in enumerate(found):
        if progress:
            progress(done, len(found))
        _save(row, login, logins, replace, report)
    report.skipped.sort()
    return report


def _logins_in(path: Path, report: Report) -> list[tuple[Row, Login]]:
    export = read_export(path)
    found: dict[tuple[str, str, str], tuple[Row, Login]] = {}
    # Of two rows for one account the later changed wins, where the file says. ISO dates and epochs both sort so.
    for row in sorted(export.rows, key=lambda row: (len(row.first("changed")), row.first("changed")), reverse=True):
        if reason := _objection(row, export.is_unicode):
            report.skipped.append(_remark(row, reason))
            continue
        seed = _seed(row)
        if row.first("seed") and not seed:
            report.without_codes.append(_remark(row, Reason.BAD_SEED))
        for address in _addresses(row):
            login = new_login(address, row.first("username"), row.cells["password"][0], seed)
            earlier, kept = found.setdefault((login.site, login.host, login.username), (row, login))
            if kept.password != login.password:
                report.skipped.append(_remark(row, Reason.REPEATED))
            elif login.seed and not kept.seed:
                found[login.site, login.host, login.username] = (earlier, login)
    return list(found.values())


def _objection(row: Row, is_unicode: bool) -> Reason | None:
    password = "".join(row.cells["password"])
    if not row.lines_up:
        return Reason.MISALIGNED
    if row.first("card") or "card" in row.first("kind").lower():
        return Reason.CARD
    if row.first("address") in _NO_ADDRESS:
        return Reason.NOT_A_LOGIN
    if row.first("archived").lower() == "true" or set(row.first("folder").lower().split("/")) & set(_BINS):
        return Reason.DISCARDED
    if not password:
        return Reason.NO_PASSWORD if row.first("address") or row.first("username") else Reason.NOT_A_LOGIN
    if not is_unicode and not (password + row.first("username") + row.first("address")).isascii():
        return Reason.ENCODING
    if _SPOILT.fullmatch(password):
        return Reason.SPOILT
    return None if _addresses(row) else Reason.NO_ADDRESS


def _addresses(row: Row) -> list[str]:
    """A cell may list several. With none at all, a title that is itself an address will do."""
    written = [part for cell in row.cells["address"] for part in _listed(cell)]
    title = row.first("title")
    if set(written) <= {"http://", "https://"} and " " not in title and sites_named(title):
        written = [title]
    places: dict[tuple[str, str], str] = {}
    for address in written:
        with suppress(VaultError):
            places.setdefault(place_of(address), address)
    return list(places.values())


def _listed(cell: str) -> list[str]:
    cell = cell.strip()
    if cell.startswith('["') or cell == "[]":
        return re.findall(r'"([^"]+)"', cell.replace("\\/", "/"))
    # After a question mark, a comma or another address is part of the query, and must not be given the password.
    pieces = [piece for part in re.split(r",?\s+", cell) for piece in re.findall(r"[^,?#]+(?:[?#].*)?", part)]
    return pieces[:1] + [piece for piece in pieces[1:] if "://" in piece or "/" not in pieces[0]]


def _seed(row: Row) -> str:
    try:
        return read_seed(row.first("seed"))
    except VaultError:
        return ""


def _save(row: Row, login: Login, logins: Logins, replace: bool, report: Report) -> None:
    try:
        saved = logins.get(login.account)
    except LostError:
        logins.save(login)
        report.added += 1
        return
    if saved.password == login.password and login.seed in (None, saved.seed):
        report.unchanged += 1
    elif replace or (saved.password == login.password and saved.seed is None):
        logins.save(login)
        report.updated += 1
    else:
        report.skipped.append(Remark(row.line, login.host or login.site, Reason.DIFFERS))


def _remark(row: Row, reason: Reason) -> Remark:
    # In a row that has slipped, any cell may be the password.
    name = "" if reason is Reason.MISALIGNED else row.first("title") or row.first("address").partition("?")[0]
    name = re.sub(r"//[^/]*@", "//", "".join(letter if letter.isprintable() else " " for letter in name))
    return Remark(row.line, name[:80], reason)
