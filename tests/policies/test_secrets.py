import base64
import html
import json
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from policies.secrets import MASK, Secrets, is_card_number

PASSWORD = "walnut&9 Zé/x"
ESCAPES = {
    "as it is": lambda text: text,
    "address": lambda text: quote(text, safe=""),
    "form": quote_plus,
    "json": lambda text: json.dumps(text)[1:-1],
    "html": html.escape,
    "entities": lambda text: "".join(f"&#{ord(letter)};" for letter in text),
}
RESPELLINGS = {
    "as it is": lambda text: text,
    "capitals": str.upper,
    "spaced": " ".join,
    "invisible joiners": "\u200b".join,
    "reversed": lambda text: text[::-1],
    "hex": lambda text: text.encode().hex(),
    "base64": lambda text: base64.b64encode(text.encode()).decode(),
}
seeded = settings(derandomize=True, max_examples=300, deadline=None, database=None)
# The core has no letter of the text around it, so that finding it there can only be a leak.
cores = st.text("wxyzWXYZ789", min_size=6, max_size=10)
trimmings = st.text("&<>\"'%\\/+=#;: éßİ€😀aZ3", max_size=6)
passwords = st.builds(lambda before, core, after: before + core + after, trimmings, cores, trimmings)
prose = st.text("ghijk .,\n", max_size=20)


@seeded
@given(passwords, st.sampled_from(list(RESPELLINGS)), st.lists(st.sampled_from(list(ESCAPES)), max_size=2), prose)
def test_a_secret_is_blanked_however_it_is_respelled_and_then_escaped(password, respelling, escapes, around):
    shown = RESPELLINGS[respelling](password)
    for escape in escapes:
        shown = ESCAPES[escape](shown)

    blanked = Secrets(password).blank(f"{around}«{shown}»{around}")

    assert blanked.startswith(f"{around}«") and blanked.endswith(f"»{around}")
    assert MASK in blanked and not set(blanked) & set("wxyzWXYZ")


@seeded
@given(passwords, st.text("ghijk .,\n%&;\\é😀", max_size=60))
def test_text_without_the_secret_is_left_exactly_as_it_was(password, text):
    assert Secrets(password).blank(text) == text


@seeded
@given(st.lists(st.text(min_size=6, max_size=12), min_size=1, max_size=3), st.text(max_size=20))
def test_spans_are_ordered_apart_and_inside_the_text_for_any_letters(values, between):
    text = between.join(values)
    edges = [edge for span in Secrets(*values).spans(text) for edge in span]
    assert edges == sorted(set(edges)) and all(0 <= edge <= len(text) for edge in edges)


@pytest.mark.parametrize("username", ["a", "an", "ana"])
def test_a_secret_is_found_inside_a_longer_base64_message(username):
    header = base64.b64encode(f"{username}:{PASSWORD}".encode()).decode()
    assert len(Secrets(PASSWORD).blank(header).replace(MASK, "")) <= 9


@pytest.mark.parametrize("shown", ["4242 4242 4242 4242", "4242-4242-4242-4242", "4242.4242.4242.4242"])
def test_a_card_number_is_blanked_in_any_grouping(shown):
    assert Secrets("4242424242424242").blank(f"Card {shown}, ending 4242") == f"Card {MASK}, ending 4242"


def test_overlapping_secrets_leave_nothing_of_either():
    assert Secrets("abcdefgh", "efghijkl").blank("<abcdefghijkl>") == f"<{MASK}>"


def test_a_short_secret_is_blanked_only_as_a_word_of_its_own():
    secrets = Secrets("737", "12")
    for text in ("You entered 737.", "CVC:737", "/pay?cvc%3D737&x", "It is 7 3 7", "Code 737 €20.00"):
        assert MASK in secrets.blank(text) and "7" not in secrets.blank(text)
    rest = "Order 17375, B737, €737, 737.00, 1,737, 737 EUR, room 12"
    assert secrets.blank(rest) == rest


def test_a_private_detail_is_blanked_and_named_in_any_grouping():
    secrets = Secrets()
    secrets.add_detail("529.982.247-25", "{detail: CPF}")
    assert secrets.blank("CPF 52998224725") == f"CPF {MASK}"
    assert secrets.reference_to("529 982 247 25") == "{detail: CPF}"


def test_a_mistyped_digit_is_no_card_number():
    assert is_card_number("4242424242424242") and is_card_number("378282246310005")
    assert not is_card_number("4242424242424243") and not is_card_number("0")
