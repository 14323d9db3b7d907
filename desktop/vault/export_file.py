"""Reads a password manager's export into rows, finding each column by what its heading means."""

import io
import re
import zipfile
import zlib
from pathlib import Path
from typing import NamedTuple

from browser.protocol.vault import VaultError
from desktop.csv_file import SEPARATORS, QuotationError, decode, lines_of, records
from policies.fence import sites_named
from policies.messages import joined, message

HEADINGS = {
    "address": "url loginuri website websiteaddress webaddress loginurl uri urls site hostname additionalurls",
    "username": "username loginusername loginname login user userid email emailaddress username2 username3",
    "password": "password loginpassword pass passwd",
    "seed": "totp logintotp otpauth otpurl otpsecret onetimepassword otp",
    "title": "name title account",
    "kind": "type",
    "folder": "group",
    "archived": "archived",
    "changed": "timepasswordchanged lastmodified modifytime",
    "card": "cardnumber ccnumber",
}
"""Each meaning's headings, the likeliest first, without case, spaces or punctuation."""
LARGEST = 50_000_000
_ROWS_ABOVE_HEADINGS = 20
# KeePass quotes every cell, and writes \" and \\ where everyone else writes "" and \.
_KEEPASS_CELLS = re.compile(r'(?:"(?:[^"\\]|\\["\\])*+"(?:,|[\r\n]++|\Z))*+')
_OLDER_DASHLANE = ["title", "url", "username", "password", "comment"]


class Row(NamedTuple):
    line: int
    cells: dict[str, list[str]]
    """The cells that are not empty, by meaning, exactly as written."""
    lines_up: bool
    """False when its cells may have slipped from under their headings."""

    def first(self, meaning: str) -> str:
        return next((cell.strip() for cell in self.cells.get(meaning, ()) if cell.strip()), "")


class Export(NamedTuple):
    rows: list[Row]
    is_unicode: bool


class _NoHeadingsError(VaultError):
    pass


def read_export(path: Path) -> Export:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)
    except OSError as error:
        raise VaultError(
            message("“{name}” could not be opened: {reason}.", name=path.name, reason=error.strerror)
        ) from None
    if len(data) > LARGEST:
        raise VaultError(_export_again(message("That file is too large to be a list of passwords.")))
    return _from_archive(data) if data.startswith(b"PK\x03\x04") else _from_bytes(data)


def _export_again(problem: str) -> str:
    return joined(problem, message("Export your passwords again, and choose CSV."))


def _from_archive(data: bytes) -> Export:
    """Dashlane, Safari and Proton Pass put the list in a ZIP file, beside other lists."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for member in archive.infolist():
                if member.filename.lower().endswith(".csv") and 0 < member.file_size <= LARGEST:
                    try:
                        return _from_bytes(archive.read(member))
                    except _NoHeadingsError:
                        continue
    except (zipfile.BadZipFile, zlib.error, RuntimeError):
        raise VaultError(_export_again(message("That ZIP file is damaged or locked with a password."))) from None
    raise VaultError(_export_again(message("That file holds no CSV list of passwords.")))


def _from_bytes(data: bytes) -> Export:
    text, is_unicode, _ = decode(data)
    if not text.strip():
        raise VaultError(_export_again(message("That file is empty.")))
    if "\0" in text or text.lstrip().startswith(("{", "[", "<", "-----BEGIN")):
        raise _NoHeadingsError(_export_again(message("That is not a CSV file.")))
    return Export(_rows(text), is_unicode)


def _columns(headings: list[str]) -> dict[str, list[int]]:
    keys = [re.sub(r"[\W_]", "", heading.casefold()) for heading in headings]
    return {
        meaning: [at for name in names.split() for at, key in enumerate(keys) if key == name]
        for meaning, names in HEADINGS.items()
    }


def _find_headings(text: str) -> tuple[int, str, list[str]]:
    """The line's index, its separator and its cells."""
    for index, line in enumerate(lines_of(text)[:_ROWS_ABOVE_HEADINGS]):
        for separator in SEPARATORS:
            _, headings = next(records(line[:5000], separator, strict=False))
            columns = _columns(headings)
            if len(columns["password"]) > 1:
                raise VaultError(_export_again(message("That file has two columns of passwords.")))
            if columns["password"] and (columns["address"] or columns["title"]):
                return index, separator, headings
    if _is_older_dashlane(text):
        return -1, ",", _OLDER_DASHLANE
    raise _NoHeadingsError(
        _export_again(message("That file has no row of headings such as “url”, “username” and “password”."))
    )


def _is_older_dashlane(text: str) -> bool:
    """Its desktop program wrote no headings: five quoted cells a login, with the address second."""
    rows = [cells for _, cells in records(text[:20_000], ",", strict=False) if cells]
    logins = [cells for cells in rows if len(cells) == len(_OLDER_DASHLANE) and sites_named(cells[1])]
    # An address further on would mean that the columns are some other program's.
    others = any("://" in cell for cells in logins for cell in cells[2:4])
    return text.startswith('"') and len(logins) * 3 >= len(rows) and not others


def _filled_rows(text: str, skip: int, separator: str, headings: list[str]) -> list[tuple[int, list[str]]]:
    is_keepass = "Login Name" in headings and _KEEPASS_CELLS.fullmatch("".join(lines_of(text)[skip:]))
    is_padded = all(heading.startswith(" ") for heading in headings[1:])
    rows = records(text, separator, skip=skip, padded=is_padded, escape="\\" if is_keepass else None)
    try:
        return [(line, cells) for line, cells in rows if "".join(cells).strip() and cells != headings]
    except QuotationError as error:
        raise VaultError(
            _export_again(message("That file is damaged or cut short at line {line}.", line=error.line))
        ) from None


def _rows(text: str) -> list[Row]:
    index, separator, headings = _find_headings(text)
    columns = _columns(headings)
    rows = _filled_rows(text, index + 1, separator, headings)
    # Chrome leaves out an empty last cell, so a short row is suspect only in a file that has no other.
    suspect_short = sum(len(cells) < len(headings) for _, cells in rows) == 1 and "note" not in headings[-1:]

    def lines_up(cells: list[str]) -> bool:
        if len(cells) != len(headings) and headings is _OLDER_DASHLANE:
            return False
        return not any(cells[len(headings) :]) and not (suspect_short and len(cells) < len(headings))

    return [
        Row(
            line,
            {meaning: [cells[at] for at in ats if at < len(cells) and cells[at]] for meaning, ats in columns.items()},
            lines_up(cells),
        )
        for line, cells in rows
    ]
