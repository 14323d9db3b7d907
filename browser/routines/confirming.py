"""The site's words for "it worked", with a * for whatever differs each time."""

import re
import unicodedata
from collections.abc import Iterable

from policies.confirmation import Passage, tells_of_failure
from policies.evidence import plain
from policies.words.vocabulary import only, says

CHANGING = re.compile(r"(?<![\w-])(?:\S*[\d@]\S*|[A-Z]{4,}(?:-[A-Z]+)*(?![\w-]))")
REFERENCE = re.compile(r"(?<![\w/-])(?=[\w-]*[A-Z\d])[A-Z\d]+(?:-[A-Z\d]+)*(?![\w@/-]|[.,:]\d)")
BESIDE_A_NUMBER = re.compile(r"(?:[\w-]+,? ){0,2}\*(?: [\w-]+){0,2}")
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
        words = BESIDE_A_NUMBER.sub(_without_dates, words)
        words = re.sub(r"\*(?:\W*\*)+", "*", words)
        if sum(map(str.isalpha, words)) >= FEWEST_LETTERS:
            return words
    return ""


def _without_dates(around: re.Match[str]) -> str:
    """A whole sentence often names the day, which differs next time."""
    return re.sub(r"[\w-]+", lambda word: "*" if only(word[0], "month", "weekday") else word[0], around[0])


def sightings(confirmation: str, page: str) -> list[Passage]:
    """Each place where the page states the wording. One inside a denial, a supposition or a failure does not count."""
    parts = [part.split() for part in plain(confirmation).split("*")]
    if not any(parts):
        return []
    literal = [r"\s*".join(map(re.escape, words)) for words in parts if words]
    pattern = r"(?<![a-z0-9])" + r"\s*[^\n]{1,80}?\s*".join(literal) + (r"(?![a-z0-9])" if parts[-1] else r"\W*\w\S*")
    page = unicodedata.normalize("NFC", page)
    found = (Passage(page, *match.span()) for match in re.finditer(pattern, plain(page), re.IGNORECASE))
    # The person may have chosen a wording such as "We will write once it is approved".
    supposes = says(confirmation, "supposing", "not_yet")
    return [passage for passage in found if (supposes or passage.states_it) and not tells_of_failure(passage.sentence)]


def reference_in(page: str) -> str | None:
    """The code that follows a word such as "Reference", if the page has just one."""
    codes = {
        match[0]
        for line in page.splitlines()
        for match in REFERENCE.finditer(line[:LONGEST_LINE])
        if len(match[0]) >= 4 and says(" ".join(line[: match.start()].split()[-2:]), "reference_label")
    }
    return codes.pop() if len(codes) == 1 else None
