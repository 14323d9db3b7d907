"""What is kept from an earlier screenshot never changes the picture of a later one."""

import asyncio
import random

import pytest
from PIL import Image, ImageDraw

from browser.sight.darkroom import Darkroom
from browser.sight.strays import Strays
from browser.sight.survey import Item, Survey, Word
from policies.geometry import HEIGHT, WIDTH, Box
from policies.visibility import Type

LINE = Box(300, 300, 330, 24)
WORDS = "Choose the suite, and pay for it at once"


def screen(*places):
    image = Image.new("RGB", (WIDTH, HEIGHT), "white")
    for place in places:
        ImageDraw.Draw(image).text(place, WORDS, "#f2f2f2", font_size=16)
    return image


def is_blank(image):
    return image.convert("L").getextrema() == (255, 255)


def test_stray_marks_are_found_as_if_no_screen_had_come_before():
    luck, kept, places, counts = random.Random(5), Strays(), [], set()
    for _ in range(25):
        places = [*places[luck.randrange(2) :], (luck.randrange(-50, WIDTH - 200), luck.randrange(-8, HEIGHT - 8))]
        found = kept.find(screen(*places), [])
        assert found == Strays().find(screen(*places), [])
        counts.add(len(found))
    assert max(counts) > 3


def test_the_words_that_were_known_on_one_screen_are_not_spared_on_the_next():
    strays, image = Strays(), screen(LINE[:2])
    assert [len(strays.find(image, known)) for known in ([LINE], [])] == [0, 1]


@pytest.mark.parametrize(
    ("shot_again", "seen", "blank"), [(False, [LINE], False), (False, [], True), (True, [LINE], True)]
)
async def test_a_print_begun_early_serves_only_for_the_same_shot_and_words(shot_again, seen, blank):
    word = Word(WORDS, 0, len(WORDS), "here", LINE)
    found = Survey([Item(None, 1, "text", 0, WORDS, LINE, "", True, Type(16, 400, None, 1, 1), (word,))])
    first = screen(LINE[:2])
    with Darkroom(found, Strays()) as darkroom:
        darkroom.begin(asyncio.ensure_future(asyncio.sleep(0, first)))
        made = await darkroom.finish(screen() if shot_again else first, seen)
    assert is_blank(made.image) == blank
