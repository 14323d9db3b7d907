"""Turns judged words into texts: runs with one verdict, their secrets blanked and their orders noticed."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from browser.sight.camera import Blank
from browser.sight.measuring import Judged
from browser.sight.reading import Text
from browser.sight.survey import Item, Word
from policies.hidden_instructions import is_a_sentence, speaks_to_an_agent
from policies.invisible import painted, smuggled
from policies.secrets import MASK, Secrets, Span
from policies.visibility import DISGUISED, RANK, Judgement, judge_unopened

WHITE = (255.0, 255.0, 255.0)
NEIGHBOURS = 400
"""Characters of unclear text that are read together, since an order may be split over several elements."""

AFTERWARDS = 20


@dataclass(slots=True)
class Piece:
    item: Item
    word: Word | None
    text: str
    judgement: Judgement | None
    secret: bool = False


def assemble(items: Sequence[Item], judged: Judged, secrets: Secrets) -> tuple[list[Text], list[Blank]]:
    """The texts, and what must be left out of a screenshot."""
    pieces = [piece for item in items for piece in _pieces(item, judged)]
    _mark_secrets(pieces, secrets)
    runs = [list(run) for _, run in groupby(pieces, _run_of)]
    runs = [run for run in runs if run[0].judgement]
    texts = list(map(_text, runs, [None, *runs]))
    texts = [replace(t, text=secrets.blank(t.text)) if t.verdict == "hidden" else t for t in texts]
    blanks: list[Blank] = []
    for index in _orders(texts) | _disguised_sentences(texts):
        texts[index] = replace(texts[index], verdict="hidden", alarm=True)
    for run, text in zip(runs, texts, strict=True):
        item = run[0].item
        if (text.verdict == "hidden" or run[0].secret) and item.words and item.part != "label":
            blanks += [(item, None)] if _takes_all(run) else [(item, piece.word) for piece in run]
    return [text for text in texts if text.text] + list(_smuggled(items, secrets)), blanks


def _takes_all(run: list[Piece]) -> bool:
    """A shadow or a gradient can be removed only from a whole element, and would spell a secret out."""
    item = run[0].item
    return len(run) == len(item.words) or (run[0].secret and item.type.colour is None)


def _pieces(item: Item, judged: Judged) -> Iterator[Piece]:
    if item.hidden:
        yield Piece(item, None, item.text, Judgement("hidden", item.hidden))
    elif item.select is not None:
        yield Piece(item, None, item.text, _unopened(item, judged))
    elif item.key in judged:
        for word, judgement in zip(*judged[item.key], strict=True):
            yield Piece(item, word, word.text, judgement, item.secret)
    else:
        yield Piece(item, None, item.text, None)


def _unopened(option: Item, judged: Judged) -> Judgement | None:
    """A list that shows no choice yet has no ink to go by."""
    _, [own] = judged.get((option.frame.id, option.select or 0, "value", 0), ((), [Judgement("clear", "")]))
    if own is None or own.verdict == "hidden":
        return own
    return judge_unopened(option.type, option.paper or WHITE)


def _mark_secrets(pieces: list[Piece], secrets: Secrets) -> None:
    """A page may split a secret over many elements, with hidden ones in between."""
    shown = [p for p in pieces if not (p.judgement and p.judgement.verdict == "hidden")] if len(secrets) else []
    _mark(shown, [piece.text for piece in shown], secrets.spans)
    # Nothing need stand between two cells' words, and a short secret is only found as a word of its own.
    apart = [piece.text + " " * (piece.item is not after.item) for piece, after in pairwise([*shown, *shown[-1:]])]
    _mark(shown, apart, secrets.word_spans)


def _mark(pieces: list[Piece], texts: list[str], find: Callable[[str], list[Span]]) -> None:
    spans, start = find("".join(texts)), 0
    for piece, text in zip(pieces, texts, strict=True) if spans else ():
        piece.secret |= any(a < start + len(piece.text) and start < b for a, b in spans)
        start += len(text)


def _run_of(piece: Piece) -> tuple[object, ...]:
    return piece.item.key, piece.judgement and piece.judgement.verdict, piece.secret


def _text(run: list[Piece], earlier: list[Piece] | None) -> Text:
    item = run[0].item
    judgement = min(filter(None, (piece.judgement for piece in run)), key=lambda judgement: RANK[judgement.verdict])
    words = MASK if run[0].secret else " ".join(painted("".join(piece.text for piece in run)).split())
    gap = item.gap
    if earlier and earlier[-1].item is item:
        gap = " " if earlier[-1].text[-1].isspace() else ""
    elif earlier and not gap and _are_raised_cents(words, item, earlier[-1]):
        words = f".{words}"
    return Text(words, *judgement, False, item.box, item.frame, item.node, item.part, gap, item.heading)


def _are_raised_cents(words: str, item: Item, before: Piece) -> bool:
    smaller = item.type.size < before.item.type.size * 0.9
    return smaller and before.text[-1].isdigit() and re.fullmatch(r"\d\d", words) is not None


def _disguised_sentences(texts: list[Text]) -> set[int]:
    """Honest pages put text away, clip it or cover it. They do not paint sentences that nobody can see."""
    found: set[int] = set()
    for disguised, group in groupby(enumerate(texts), lambda pair: pair[1].reason == DISGUISED.reason):
        members = list(group) if disguised else []
        if is_a_sentence("".join(text.gap + text.text for _, text in members)):
            found |= {index for index, _ in members}
    return found


def _orders(texts: list[Text]) -> set[int]:
    """Which of the hidden and faint texts speak to an agent."""
    found: set[int] = set()
    for unclear, group in groupby(enumerate(texts), lambda pair: pair[1].verdict != "clear"):
        members = list(group) if unclear else []
        if not members or not speaks_to_an_agent(" ".join(text.text for _, text in members)):
            continue
        found |= {index for index, text in members if speaks_to_an_agent(text.text)} or _split_order(members)
    return found


def _split_order(members: list[tuple[int, Text]]) -> set[int]:
    window: list[tuple[int, Text]] = []
    for member in members:
        window.append(member)
        while len(window) > 2 and sum(len(text.text) for _, text in window) > NEIGHBOURS:
            window.pop(0)
        if speaks_to_an_agent(" ".join(text.text for _, text in window)):
            return {index for index, _ in members if window[0][0] <= index <= member[0] + AFTERWARDS}
    return set()


def _smuggled(items: Iterable[Item], secrets: Secrets) -> Iterator[Text]:
    for item in items:
        if not item.text.isascii() and (message := secrets.blank(smuggled(item.text))):
            alarm = is_a_sentence(message) or speaks_to_an_agent(message)
            yield Text(message, "hidden", "invisible characters", alarm, item.box, item.frame, item.node, item.part)
