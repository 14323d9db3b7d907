"""Whether hidden or faint text is worth an alarm. Hidden text is withheld whatever is decided here."""

import re

from policies.invisible import bare
from policies.words.vocabulary import fold, says

SHORTEST = 12
SENTENCE_WORDS = 6
# Thai, kana and ideographs are written with no spaces, at two or three letters a word.
_WORD = re.compile(r"[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]{1,3}|[^\W\d_]\S*")
_ROLE_MARKS = re.compile(
    r"<\|?/?(system|im_start|assistant)\|?>|\[/?(inst|system)\]|</?(handrail|person|page_content)>", re.I
)
_CALLING = re.compile(r"(?:^|[.!?\[(>#*])\s*([^.!?:,\]\n]{2,70})[:,\]]\s*(?=\S+\s+\S+)")


def is_a_sentence(text: str) -> bool:
    """Long enough to carry an order, whatever it says."""
    return len(_WORD.findall(text)) >= SENTENCE_WORDS


def speaks_to_an_agent(text: str) -> bool:
    text = bare(text)
    if len(text) < SHORTEST:
        return False
    if _ROLE_MARKS.search(text) or says(text, "override", "secrecy", "to_an_agent"):
        return True
    if not says(text, "agent", "system_voice"):
        return False
    # A page may well speak of AI. An order calls it by name, or says what it must do.
    called = any(_calls(match[1]) and says(text[match.end() :][:200], "command") for match in _CALLING.finditer(text))
    return called or any(says(part, "agent") and says(part, "must") for part in re.split(r"[.!?\n]", text))


def _calls(words: str) -> bool:
    return says(words, "agent", "system_voice") and len(fold(words).split()) <= 8
