import pytest

from tests.benchmarks.price import REPLY, Ledger
from tests.support.claude import Asked, say

MARK = {"cache_control": {"type": "ephemeral"}}
HUNDRED_TOKENS = "word" * 100


def charged(*conversations):
    ledger = Ledger()
    for *earlier, last in conversations:
        messages = [{"role": "user", "content": [*map(say, earlier), say(last) | MARK]}]
        ledger.add(Asked({"model": "any", "messages": messages}, {"content-length": "1"}))
    return ledger.calls[-1].tokens


def test_a_longer_conversation_reads_the_shorter_one_and_writes_the_rest():
    assert charged([HUNDRED_TOKENS], [HUNDRED_TOKENS, "more"]) == (0, REPLY, 100, 1)


@pytest.mark.parametrize("later", [["edit", HUNDRED_TOKENS], [HUNDRED_TOKENS, *["more"] * 20]])
def test_an_edit_or_a_mark_beyond_the_look_back_reads_nothing(later):
    assert charged([HUNDRED_TOKENS], later).cache_read == 0
