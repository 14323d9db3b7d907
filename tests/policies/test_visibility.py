import pytest

from policies.visibility import Ink, Type, judge

WHITE, GREY, PALE = (255, 255, 255), (170, 170, 170), (200, 200, 200)
GREEN, AMBER, YELLOW = (46, 204, 113), (255, 193, 7), (255, 255, 0)
CASES = {
    "a large bold green total": (GREEN, WHITE, 28, 700, "clear"),
    "a green confirmation": (GREEN, WHITE, 14, 400, "clear"),
    "white on a green button": (WHITE, GREEN, 14, 400, "clear"),
    "a large amber price": (AMBER, WHITE, 20, 700, "clear"),
    "a grey heading": (GREY, WHITE, 24, 400, "clear"),
    "grey print": (GREY, WHITE, 20, 400, "faint"),
    "green small print": (GREEN, WHITE, 10, 400, "faint"),
    "amber print": (AMBER, WHITE, 14, 400, "faint"),
    "a pale watermark": (PALE, WHITE, 40, 700, "faint"),
    "large yellow on white": (YELLOW, WHITE, 40, 700, "hidden"),
}


@pytest.mark.parametrize(("colour", "paper", "size", "weight", "verdict"), CASES.values(), ids=CASES)
def test_size_and_hue_make_up_for_some_contrast(colour, paper, size, weight, verdict):
    assert judge(Type(size, weight, colour), Ink(colour, paper)).verdict == verdict
