"""Compares two deals: whether a yes to one is a yes to the other, and if not, what differs."""

import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from policies.amounts import amounts_in
from policies.dates import days_in
from policies.deal import UNDOING, Deal, Entry
from policies.messages import message
from policies.risk.labels import commit_kind, commit_named
from policies.words.vocabulary import fold, says

CLOCK = re.compile(r"\d{1,2}(?::\d\d){1,2}")
MINUTES = re.compile(r"(?<![\d:])\d+(?= ?min)", re.IGNORECASE)
MOST_CHANGES = 8


def same_facts(one: Deal, other: Deal) -> bool:
    return not changes(one, other)


def changes(before: Deal, now: Deal, seconds: float = 0) -> tuple[str, ...]:
    """In words for the person. `seconds` lie between the two readings."""
    gone, new = _unmatched(before, now, seconds)
    told = [*zip_longest(gone, new), *_answers(before.answers, now.answers)]
    quoted = " ".join(gone + new)
    for fact in ("amount", "date", "item", "recurring", "unexplained", "site"):
        was, has = getattr(before, fact), getattr(now, fact)
        # A fact that a countdown's line gave once and withheld once has not changed.
        still_there = fact in ("date", "item") and not (was and has) and not gone + new
        if was != has and not still_there and not all(text in quoted for text in filter(None, (was, has))):
            told.append((was, has))
    steady = [re.sub(r"\d+", "#", deal.label) if before.label_moves else "" for deal in (before, now)]
    if not _same_line(before.label, steady[0], now.label, steady[1], seconds):
        told.append((before.label, now.label))
    if not told and before.kind != now.kind:
        told.append((before.kind, now.kind))
    return tuple(_in_words(*pair) for pair in told[:MOST_CHANGES])


def alike(one: Deal, other: Deal, same_run: bool = False) -> bool:
    """Whether they could be two tries at the same thing. Only a plain difference says that they are not.

    Within one run not even that does, since it may only be trying another way.
    """
    given = {entry.label: fold(entry.value) for entry in one.answers if entry.source in ("you", "details")}
    answers = [(given.get(e.label, ""), fold(e.value)) for e in other.answers if e.source in ("you", "details")]
    facts = [(fold(one.item or ""), fold(other.item or "")), (fold(one.date or ""), fold(other.date or ""))]
    conflict = any(a and b and f" {a} " not in f" {b} " and f" {b} " not in f" {a} " for a, b in (*facts, *answers))
    return one.site == other.site and (one.kind in UNDOING) == (other.kind in UNDOING) and (same_run or not conflict)


def only_confirms(approved: Deal, deal: Deal, box: str | None = None, left: bool = True) -> bool:
    """Whether `deal` is the site's own "Are you sure?" about `approved`, with no new amount or thing in it.

    If nothing has `left` yet, a bare "Confirm your booking" is such a question too.
    """
    new = [line for line in deal.shown if line not in approved.shown]
    asking = ("sure", "warning", *([] if left else ["deed"]))
    questions = [box] if box else [line for line in new if "?" in line or says(line, *asking)]
    titled = approved.kind in UNDOING and any(commit_kind(line) == approved.kind for line in new[:3])
    if deal.site != approved.site or not (questions or titled) or says(" ".join(new), "succeeded", "thanks"):
        return False
    asked = " ".join((*questions, "" if box else deal.label))
    known = " ".join((approved.label, approved.url, *approved.shown, *(entry.value for entry in approved.answers)))
    kinds = (
        {approved.kind in UNDOING}
        | ({True} if deal.kind in UNDOING else set())
        | {commit_kind(words) in UNDOING for words in (*questions, deal.label) if _is_definite(words)}
    )
    offers = not box and not (titled or says(asked, "sure", "warning") or any(map(commit_named, questions)))
    sums = {amount.money for amount in amounts_in(" ".join((asked, *new)))}
    return (
        len(kinds) == 1
        and not (offers or says(asked, "besides") or (deal.recurring and not approved.recurring))
        and sums <= {amount.money for amount in amounts_in(known)}
        and _things(asked, approved) <= {word.removesuffix("s") for word in fold(known).split()}
        and {entry.value for entry in deal.answers} <= {entry.value for entry in approved.answers}
    )


def _is_definite(words: str) -> bool:
    return commit_named(words) not in (None, "submit")


def _things(question: str, approved: Deal) -> set[str]:
    """The numbers and the names in it, and words such as "account" that a yes to something else cannot cover."""
    for amount in amounts_in(question):
        question = question.replace(amount.shown, " ")
    names = re.findall(r"\d+|(?<=[^\W\d] )[A-Z][^\W\d]+|(?<=[“\"'«])[^\W\d]+", question)
    grave = [word for word in question.split() if says(word, "standing")]
    plain = {word.removesuffix("s") for name in (*names, *grave) for word in fold(name).split()}
    return {word for word in plain if not (commit_named(word) or says(word, "agree", "page_title", "sure"))}


def _unmatched(before: Deal, now: Deal, seconds: float) -> tuple[list[str], list[str]]:
    """A line that moves by itself need match none. It may match one that had not yet been seen to move."""
    new, gone = _lines(now), []
    for moving, text, steady in _lines(before):
        if match := next((line for line in new if _same_line(text, steady, *line[1:], seconds)), None):
            new.remove(match)
        elif not moving:
            gone.append(text)
    return gone, [text for moving, text, _ in new if not moving]


def _lines(deal: Deal) -> list[tuple[bool, str, str]]:
    """Each with whether all of it moves, and with its steady words. Those that stand still come first."""
    lines = zip_longest(deal.shown, deal.steady, fillvalue="")
    marked = ((bool(deal.steady) and not (steady or amounts_in(text)), text, steady) for text, steady in lines)
    return sorted(marked, key=lambda line: line[0])


def _same_line(text: str, steady: str, other: str, other_steady: str, seconds: float) -> bool:
    if text == other:
        return True
    sums, other_sums = ([amount.money for amount in amounts_in(each)] for each in (text, other))
    if sums != other_sums or days_in(text) != days_in(other):
        return False
    return bool(steady and steady == other_steady) or _moves_with_the_clock(text, other, seconds)


def _moves_with_the_clock(text: str, other: str, seconds: float) -> bool:
    """A countdown, a clock, or "3 people are looking"."""
    if says(text, "passing"):
        counts = re.compile(r"\d+(?::\d\d){1,2}(?!\s?[ap]m)|\d+(?= (\w+))")
        was, has = (
            counts.sub(lambda m: "#" if says(m[1] or "s", "time_unit") else m[0], each) for each in (text, other)
        )
        if was == has and not days_in(text):
            return True
    if MINUTES.search(text) and MINUTES.sub("#", text) == MINUTES.sub("#", other):
        pairs = zip(*(map(int, MINUTES.findall(each)) for each in (text, other)), strict=True)
        # From one round number to another, it may be a lesson's length.
        return all(a == b or (a > b and (a % 5 or b % 5) and abs(a - b - seconds / 60) <= 1.5) for a, b in pairs)
    if CLOCK.sub("#", text) != CLOCK.sub("#", other):
        return False
    moves = [_count(b) - _count(a) for a, b in zip(CLOCK.findall(text), CLOCK.findall(other), strict=True) if a != b]
    # A quarter of an hour more or less is another appointment, however long the person took.
    return all(move % 15 and min(abs(abs(move) - seconds) / 3, abs(move - seconds / 60)) <= 1 for move in moves)


def _count(clock: str) -> int:
    return sum(int(part) * 60**place for place, part in enumerate(reversed(clock.split(":"))))


def _answers(before: Iterable[Entry], now: Iterable[Entry]) -> Iterator[tuple[str | None, str | None]]:
    was, has = (
        [message("{label}: {value}", label=entry.label, value=entry.value) for entry in entries]
        for entries in (before, now)
    )
    return zip_longest((text for text in was if text not in has), (text for text in has if text not in was))


def _in_words(was: str | None, has: str | None) -> str:
    if was and has:
        return message("The page said “{was}”, and now says “{has}”.", was=was, has=has)
    if was:
        return message("The page no longer says “{was}”.", was=was)
    return message("The page now also says “{has}”.", has=has)
