"""Deals drawn up from lines of text, as the gate draws them up from a page."""

from policies.deal_drafts import draft_deal
from policies.excerpt import Excerpt, Line
from policies.risk.rules import Verdict

SHOP = "https://shop.example"


def lines(text):
    """They are parted by "|", and a heading starts with "#"."""
    return tuple(Line(line.removeprefix("#"), line.startswith("#")) for line in text.split("|") if line)


def deal_of(text, label="Pay now", sort="page", path="/", kind=None, **more):
    verdict = Verdict("test", True, "Because", kind=kind)
    return draft_deal(verdict, f"Press “{label}”", SHOP + path, label, Excerpt(lines(text), sort), **more)
