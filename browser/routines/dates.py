"""A routine's dates: those that an errand or a receipt names, and the way in which a site wants them written."""

from datetime import date

from policies.dates import NUMERIC, readings, weekday_named
from policies.dates import Order as Order
from policies.dates import relative as relative
from policies.messages import message
from policies.words.vocabulary import fold

ISO = "YYYY-MM-DD"
LATER_TODAY = frozenset({"tonight", "this morning", "this afternoon", "this evening", "esta noite", "esta noche"})
LATER_TODAY |= {"ce soir", "stasera", "vanavond"}


def named_in(words: str, today: date) -> set[date]:
    """The relative days that a sentence may name. There, today's weekday may well mean today."""
    folded = fold(words).split()
    phrases = {" ".join(folded[first : first + size]) for first in range(len(folded)) for size in (1, 2, 3)}
    means_today = phrases & LATER_TODAY or any(weekday_named(phrase) == today.weekday() for phrase in phrases)
    return {day for phrase in phrases if (day := relative(phrase, today))} | ({today} if means_today else set())


def pattern_of(text: str) -> str | None:
    """The way in which a date was typed, or None if it is no date in figures with a whole year."""
    days, numbers = readings(text, date.min), NUMERIC.fullmatch(text)
    if not days or not numbers or 4 not in (len(numbers[1]), len(numbers[4])):
        return None
    if None in days:
        return numbers[2].join(("YYYY", "MM", "DD"))
    unsure = numbers[2].join(("??", "??", "YYYY"))
    return unsure if len(days) == 2 else ordered(unsure, "day-first" if "day-first" in days else "month-first")


def ordered(pattern: str, order: Order) -> str:
    first, second = ("DD", "MM") if order == "day-first" else ("MM", "DD")
    return pattern.replace("??", first, 1).replace("??", second, 1)


def write(day: date, pattern: str) -> str:
    return pattern.replace("YYYY", f"{day.year:04}").replace("MM", f"{day.month:02}").replace("DD", f"{day.day:02}")


def spoken(day: date) -> str:
    return message("{day}", day=day)
