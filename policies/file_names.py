"""Makes a name that a site or a mail chose safe to give a file."""

import re
import unicodedata

LONGEST_NAME = 150
"""In bytes, well inside every file system's limit."""
RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)\s*(\.|$)", re.IGNORECASE)
PROGRAMS = {
    ".exe", ".com", ".scr", ".pif", ".bat", ".cmd", ".msi", ".msix", ".lnk", ".url",
    ".scf", ".hta", ".cpl", ".dll", ".reg", ".ps1", ".vbs", ".vbe", ".js", ".jse",
    ".wsf", ".jar", ".app", ".command", ".pkg", ".sh", ".desktop", ".appimage",
}  # fmt: skip


def safe_name(suggested: str) -> str:
    name = re.split(r"[/\\]", unicodedata.normalize("NFC", suggested))[-1]
    # Direction marks can make "gpj.exe" read as "exe.jpg".
    name = "".join(letter for letter in name if not unicodedata.category(letter).startswith("C"))
    name = re.sub(r"\s+", " ", re.sub(r'[<>:"|?*]', "_", name)).strip(". ").lstrip("-~. ") or "download"
    stem, suffix = (match[1], match[2]) if (match := re.fullmatch(r"(.+?)((?:\.tar)?\.\w{1,10})", name)) else (name, "")
    stem = stem.encode()[: LONGEST_NAME - len(suffix.encode())].decode(errors="ignore").rstrip(". ")
    if suffix.lower() in PROGRAMS:
        suffix += ".download"
    return f"{'_' if RESERVED.match(stem) else ''}{stem}{suffix}"
