"""Reads what a person typed in answer to a question. Only a reply that is nothing but a yes is a yes."""

from collections.abc import Sequence

from policies.words.vocabulary import fold, only, says


def is_yes(reply: str) -> bool:
    return "?" not in reply and _is_only(reply, "reply_yes")


def is_no(reply: str) -> bool:
    """A bare refusal, such as "No thanks" or "Stop". "No, make it Friday" says more."""
    return _is_only(reply, "reply_no")


def place_among(reply: str, choices: Sequence[str]) -> int | None:
    """The place, from 1, of the one choice that the reply repeats, whatever its case and punctuation."""
    if reply in choices:
        return choices.index(reply) + 1
    words = fold(reply.lower())
    places = [place for place, choice in enumerate(choices, 1) if words and fold(choice.lower()) == words]
    return places[0] if len(places) == 1 else None


def _is_only(reply: str, concept: str) -> bool:
    return says(reply.lower(), concept) and only(reply.lower(), concept, "reply_courtesy")
