"""Whether a page's words confirm a commit: a whole sentence that states it, with no failure beside it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from policies.evidence import is_scrap, places, quoted
from policies.words.vocabulary import meanings, says

LINES_BESIDE = 8
SENTENCE_END = re.compile(r"\n|(?:(?<=[^\W\d]{4}[.])|(?<=\d[.])(?= [A-Z][a-z]+ [a-z])|(?<=[!?]))[ \t]+|(?<=[。！？])")
CLAUSE_END = re.compile(r"[,;:()|\t–—]| - |\. | (?:and|but|so|e|mas|y|pero|et|mais|und|aber|ma|maar) ")
OPENS_WITH_NO = re.compile(r"\W*no [^\W\d]+ (?:[^\W\d]+ )?(?:was|were|is|are|has|have|\w+ed)\b", re.IGNORECASE)
COMPOUND = re.compile(r"\b(?:non|não|no|not)-\w+", re.IGNORECASE)


@dataclass(frozen=True)
class Passage:
    """Some words of a page, by their place in its text."""

    page: str
    start: int
    end: int

    @property
    def words(self) -> str:
        return " ".join(self.page[self.start : self.end].split())

    @property
    def sentence(self) -> str:
        """The whole sentences or lines that the words are part of."""
        return self._widened(SENTENCE_END).words

    @property
    def states_it(self) -> bool:
        """The words are not part of a question, a supposition or a denial."""
        whole = self._widened(SENTENCE_END)
        clause = Passage(whole.page[whole.start : whole.end], self.start - whole.start, self.end - whole.start)
        around = clause._widened(CLAUSE_END).words
        denied = _denies(around) and (says(around, "succeeded", "carried_out") or not _denies(self.words))
        openings = CLAUSE_END.split(whole.words)[0], CLAUSE_END.split(around)[0]
        supposed = any(says(opening, "supposing", "not_yet") for opening in openings)
        return not (whole.words.endswith("?") or supposed or denied)

    @property
    def surroundings(self) -> str:
        before, after = self.page[: self.start].split("\n"), self.page[self.end :].split("\n")
        own = self.page[self.start : self.end]
        return "\n".join(before[-LINES_BESIDE - 1 :]) + own + "\n".join(after[: LINES_BESIDE + 1])

    def _widened(self, edge: re.Pattern[str]) -> "Passage":
        edges = [found.span() for found in edge.finditer(self.page)]
        start = max((end for _, end in edges if end <= self.start), default=0)
        end = min((start for start, _ in edges if start >= self.end), default=len(self.page))
        return Passage(self.page, start, end)


def answer(quotation: str, pages: Sequence[str], typed: Iterable[str]) -> str | None:
    """The sentence that holds the answer to an errand that commits nothing. "Sold out" is an answer."""
    sentences = (Passage(page, *place).sentence for page in reversed(pages) for place in places(quotation, page))
    typed = list(typed)
    return next((sentence for sentence in sentences if not is_scrap(sentence, typed)), None)


def confirmation(
    quotation: str, pages: Sequence[str], known: Sequence[str], pending: bool = False, books: bool = False
) -> str | None:
    """The sentence that confirms a commit, from the pages seen since, oldest first.

    `known` is what was typed or shown before the commit. With `books`, the commit was a booking or a payment.
    """
    for age, page in enumerate(reversed(pages)):
        if found := [Passage(page, *place) for place in places(quotation, page)]:
            since = [passage.surroundings for passage in found] + list(pages[len(pages) - age :])
            books = books and not says(found[0].sentence, "undone")
            if any(tells_of_failure(text, known, pending, books) for text in since):
                return None
            telling = (passage for passage in found if _says_something(passage, known))
            return next((passage.sentence for passage in telling if pending or passage.states_it), None)
    return None


def tells_of_failure(text: str, known: Sequence[str] = (), pending: bool = False, books: bool = False) -> bool:
    """An order that is `pending` is rightly "not confirmed yet". What is `known`, such as a title, is no news."""
    for value in known:
        if says(value, "failure") and (own := quoted(value, text)):
            text = text.replace(own, " ")
    return any(
        "failure" in meanings(clause, "failure", "no_failure")
        or (not pending and _denies_the_errand(clause))
        or (books and _was_called_off(clause))
        for clause in _statements(text)
    )


def speaks_of_success(sentence: str) -> bool:
    """The higher bar, for when Handrail did not itself see the site take the commit."""
    has_reference = says(sentence, "reference_label") and re.search(r"\d{3}|[A-Z]\d|\d[A-Z]", sentence) is not None
    return has_reference or says(sentence, "succeeded", "carried_out", "undone", "thanks")


def _says_something(passage: Passage, known: Sequence[str]) -> bool:
    """A scrap, or the name of the thing, counts only if the rest of its sentence speaks of success."""
    return not is_scrap(passage.words, known) or speaks_of_success(passage.sentence.replace(passage.words, " "))


def _statements(text: str) -> Iterator[str]:
    """The text's clauses, without questions and without what follows an "if"."""
    for sentence in SENTENCE_END.split(text):
        if not sentence.rstrip().endswith("?"):
            yield from takewhile(lambda clause: not _supposes(clause), CLAUSE_END.split(sentence))


def _supposes(clause: str) -> bool:
    return meanings(clause, "supposing", "failure", "negation")[:1] == ["supposing"]


def _denies_the_errand(clause: str) -> bool:
    about_it = says(clause, "errand_thing") or len(clause.split()) <= 2
    return _denies(clause) and (says(clause, "succeeded") or (about_it and says(clause, "carried_out")))


def _was_called_off(clause: str) -> bool:
    """ "Your order has been cancelled", and not the terms of cancelling or a tab called "Cancelled"."""
    words = clause.split()
    states = meanings(clause, "undone", "no_failure", "negation") == ["undone"]
    return states and 2 <= len(words) <= 6 and says(words[-1], "undone") and says(clause, "errand_thing")


def _denies(clause: str) -> bool:
    """A bare "no" is not enough: in Portuguese it is "in the"."""
    clause = COMPOUND.sub(" ", clause)
    return "negation" in meanings(clause, "negation", "no_failure") or OPENS_WITH_NO.match(clause) is not None
