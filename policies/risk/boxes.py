"""The check of a site's own confirm box."""

from dataclasses import replace

from policies.amounts import amounts_in
from policies.messages import message
from policies.risk.labels import commit_kind, commit_named, meanings_of
from policies.risk.rules import Rule, Verdict, asks, first, passes
from policies.words.vocabulary import says


def _about_the_basket(text: str) -> bool:
    return says(text, "basket") and commit_named(text) in (None, "delete") and not says(text, "final", "pay")


def _about_nothing_lasting(text: str) -> bool:
    return bool({"search", "sign_in", "consent", "view"} & set(meanings_of(text))) or says(text, "cookies")


RULES: tuple[Rule[str], ...] = (
    passes("box-leaves", "It only asks about leaving the page", lambda text: says(text, "leave")),
    passes("box-basket", "It only changes the basket", _about_the_basket),
    asks("box-commits", message("The site's question says that it cannot be taken back"), commit_named),
    asks("box-price", message("The site's question names a price"), amounts_in),
    asks("box-warns", message("The site warns that this cannot be taken back"), lambda text: says(text, "warning")),
    passes("box-harmless", "The site's question names nothing that lasts", _about_nothing_lasting),
    asks("box-unknown", message("The site wants a confirmation, and Handrail cannot tell what for"), lambda text: True),
)


def judge_box(text: str) -> Verdict:
    return replace(first(RULES, text), kind=commit_kind(text))
