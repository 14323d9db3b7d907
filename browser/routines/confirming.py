"""The site's words for "it worked", with a * for whatever differs each time."""

import re
from collections.abc import Iterable

from policies.evidence import plain
from policies.words.vocabulary import says

CHANGING = re.compile(r"(?<![\w-])(?:\S*[\d@]\S*|[A-Z]{4,}(?:-[A-Z]+)*(?![\w-]))")
REFERENCE = re.compile(r"(?<![\w/-])(?=[\w-]*[A-Z\d])[A-Z\d]+(?:-[A-Z\d]+)*(?![\w@/-]|[.,:]\d)")
FEWEST_LETTERS = 6
LONGEST_LINE = 300


def template(evidence: str, page: str, typed: Iterable[str]) -> str:
    """From the checker's quotation, or else the line of the last page that speaks of success. Empty if neither does."""
    hopeful = (line for line in page.splitlines() if not says(line, "went_wrong"))
    sentences = [sentence for line in hopeful for sentence in re.split(r"(?<=[^\W\d]{3}[.!]) ", line)]
    lines = [sentence for concept in ("succeeded", "thanks") for sentence in sentences if says(sentence, concept)]
    typed = list(typed)
    for line in (evidence, *lines):
        words = " ".join(line[:LONGEST_LINE].split())
        for value in sorted(filter(None, typed), key=len, reverse=True):
            if len(value) > 3:
                words = re.sub(rf"(?<!\w){re.escape(value)}(?!\w)", "*", words, flags=re.IGNORECASE)
        for name in {word for value in typed for word in value.split() if word.istitle() and len(word) > 2}:
            words = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "*", words)
        words = re.sub(r"\S*\d\S*", "*", words) if words.isupper() else CHANGING.sub("*", words)
        words = re.sub(r"\*(?:\W*\*)+", "*", words)
        if sum(map(str.isalpha, words)) >= FEWEST_LETTERS:
            return words
    return ""


def sightings(confirmation: str, page: str) -> list[str]:
    """The page's own words, each time that they fit. A line that also tells of a failure does not count."""
    parts = [part.split() for part in plain(confirmation).split("*")]
    if not any(parts):
        return []
    literal = [r"\s*".join(map(re.escape, words)) for words in parts if words]
    pattern = r"(?<![a-z0-9])" + r"\s*[^\n]{1,80}?\s*".join(literal) + (r"(?![a-z0-9])" if parts[-1] else r"\W*\w\S*")
    found = []
    for match in re.finditer(pattern, plain(page), re.IGNORECASE):
        end = page.find("\n", match.end())
        line = page[page.rfind("\n", 0, match.start()) + 1 : end if end >= 0 else None]
        if not says(line, "went_wrong") or says(confirmation, "went_wrong"):
            found.append(" ".join(page[match.start() : match.end()].split()))
    return found


def reference_in(page: str) -> str | None:
    """The code that follows a word such as "Reference", if the page has just one."""
    codes = {
        match[0]
        for line in page.splitlines()
        for match in REFERENCE.finditer(line[:LONGEST_LINE])
        if len(match[0]) >= 4 and says(" ".join(line[: match.start()].split()[-2:]), "reference_label")
    }
    return codes.pop() if len(codes) == 1 else None
