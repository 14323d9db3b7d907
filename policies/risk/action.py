"""The check before the action: can pressing this control, or opening this address, be taken back?

The rules run in order, and the first that knows the answer gives it. A control that passes unrecognised is not
trusted: any write that follows it is held on the wire.
"""

import re
from dataclasses import dataclass
from urllib.parse import parse_qsl, unquote

from policies.amounts import amounts_in
from policies.controls import FIELDS, Control, Surroundings
from policies.deal import Kind
from policies.risk import forms
from policies.risk.labels import COMMITS, HARMLESS, commit_kind, gravest, is_a_choice, meanings_of
from policies.risk.verdict import Verdict
from policies.words.vocabulary import LANGUAGES, fold, only, says

_DOES: dict[Kind, str] = {
    "pay": "pays or orders",
    "book": "books or orders",
    "send": "sends something in your name",
    "change": "changes something",
    "cancel": "cancels something",
    "delete": "deletes something",
}
_SENDS: dict[forms.Purpose | None, str] = {
    "sign_up": "The form makes an account or sets a password",
    "message": "The form sends a message",
    "mailing": "The form gives the site your address",
    "personal": "The form sends your details",
}
_OTHER_ALPHABET = re.compile(r"(?=[^\W\d_])[^\x00-\u024f]")


@dataclass(frozen=True)
class Press:
    """A control, with what the rules have worked out about it."""

    control: Control
    page: Surroundings
    words: str
    found: list[str]
    commit: str | None
    purpose: forms.Purpose | None
    """What its form is for, if pressing it may send the form."""
    address: str

    @property
    def priced(self) -> bool:
        return self.page.amount is not None and not (self.page.total and self.page.total.value == 0)

    @property
    def last_step(self) -> bool:
        step = self.page.step
        return step[0] == step[1] if step else says(self.headings, "review")

    @property
    def middle_step(self) -> bool:
        return self.page.step is not None and self.page.step[0] < self.page.step[1]

    @property
    def headings(self) -> str:
        return " | ".join((*self.page.headings, self.page.hint))


def judge(control: Control, surroundings: Surroundings) -> Verdict:
    if control.role in FIELDS and not control.submits:
        return Verdict.harmless("It only fills in or chooses an answer")
    press = _work_out(control, surroundings)
    if control.href is not None:
        return _link(press, control.href)
    rules = (_text, _card, _basket, _cookies, _search_or_sign_in, _opener, _committing_words, _unseen_words, _steps)
    return next(filter(None, (rule(press) for rule in (*rules, _form, _harmless_words))), None) or _unknown(press)


def judge_address(url: str) -> Verdict:
    """Opening an address is harmless, unless it names both a deed and one particular thing to do it to."""
    path, _, query = url.partition("#")[0].split("://", 1)[-1].partition("/")[2].partition("?")
    pairs = parse_qsl(query, keep_blank_values=True)
    segments = [re.sub(r"\.\w{2,5}$", "", unquote(part)) for part in path.split("/") if part]
    ordered = [value for name, value in pairs if says(name, "deed_parameter")]
    flagged = [name for name, value in pairs if value.lower() in ("", "1", "true", "yes") or value.isdigit()]
    everything = " ".join((*segments, *ordered))
    particular = bool(pairs) or any(re.search(r"\d", part) for part in segments)
    if says(everything, "basket", "information", "aftermath") or says(" ".join(segments[:1]), "articles"):
        return Verdict.harmless("It opens a page")
    for part in (*segments, *ordered, *flagged):
        if not only(part, "delete", "end", "cancel", "final", "deal", "deed"):
            continue
        kind = commit_kind(part)
        if kind in ("delete", "cancel") and (particular or says(everything, "deal", "end")):
            return Verdict.commit(kind, f"Its address says that it {_DOES[kind]}")
        if says(part, "deed") and particular and says(everything, "deal") and not says(everything, "next"):
            return Verdict.commit(kind or "send", "Its address says that it confirms something")
    return Verdict.harmless("It opens a page")


def judge_words(text: str) -> Verdict:
    """Judges the question in a site's own confirm box."""
    found = meanings_of(text)
    if says(text, "leave"):
        return Verdict.harmless("It only asks about leaving the page")
    if says(text, "basket") and gravest(found) in (None, "delete") and "final" not in found and "pay" not in found:
        return Verdict.harmless(HARMLESS["basket_action"])
    if kind := commit_kind(text):
        return Verdict.commit(kind, f"The site's question says that it {_DOES[kind]}")
    if amounts_in(text):
        return Verdict.commit("pay", "The site's question names a price")
    if says(text, "warning"):
        return Verdict.commit("change", "The site warns that this cannot be taken back")
    if set(found) & {"search", "sign_in", "consent", "view"} or says(text, "cookies"):
        return Verdict.harmless("The site's question names nothing that lasts")
    return Verdict.commit("send", "The site wants a confirmation, and Handrail cannot tell what for")


def _work_out(control: Control, page: Surroundings) -> Press:
    words = "" if control.role in FIELDS else control.label
    found = meanings_of(words)
    form = control.form
    purpose = forms.purpose(form) if form else None
    address = forms.address_of(form) if form and control.submits else ""
    return Press(control, page, words, found, gravest(found), purpose, address)


def _asks(press: Press, kind: Kind, reason: str = "") -> Verdict:
    vague = press.commit in (None, "submit", "final") and kind in ("send", "book")
    if vague and press.priced:
        kind = "pay"
    return Verdict.commit(kind, reason or f"Its label says that it {_DOES[kind]}")


def _link(press: Press, href: str) -> Verdict:
    by_address = judge_address(href)
    if by_address.ask:
        return by_address
    short = len(press.words.split()) <= 6 and "?" not in press.words and not says(press.words, "information")
    ends = press.commit in ("delete", "cancel") and says(press.words, "deal")
    bare = press.commit == "delete" and only(press.words, "delete") and not _in_basket(press, href)
    if short and (press.commit in ("final", "end") or ends or bare):
        return _asks(press, commit_kind(press.words) or "send")
    if press.commit == "pay" and says(press.words, "pay") and amounts_in(press.words) and press.priced and short:
        return _asks(press, "pay")
    if press.commit or not (press.found or len(press.words) > 2 or is_a_choice(press.words)):
        return Verdict.unknown("It is a link, which should only open a page")
    return Verdict.harmless("It is a link that opens a page")


def _text(press: Press) -> Verdict | None:
    """Plain text may have a click handler that nothing shows, but a sentence or a heading is not a button."""
    role = press.control.role
    if role in ("tab", "summary") and press.commit not in ("final", "delete", "end"):
        return Verdict.harmless(HARMLESS["view"])
    if role == "heading" or (role == "text" and (not press.commit or len(press.words.split()) > 5)):
        return Verdict.unknown("It does not look like a control")
    return None


def _card(press: Press) -> Verdict | None:
    goes_on = press.control.submits or "next" in press.found or "agree" in press.found or press.commit == "submit"
    aside = not press.commit and "next" not in press.found and bool(set(press.found) & set(HARMLESS))
    own_form = press.purpose == "card" and (press.control.submits or _filled(press))
    if goes_on and (own_form or (press.page.card and press.purpose not in ("search", "sign_in"))) and not aside:
        return Verdict.commit("pay", "A card's details go with it")
    return None


def _filled(press: Press) -> bool:
    return press.control.form is not None and any(field.filled for field in forms.typed(press.control.form))


def _in_basket(press: Press, address: str) -> bool:
    control = press.control
    return says(f"{address} {control.group} {control.hint} {press.page.hint}", "basket") or (
        len(control.context) < 300 and says(control.context, "basket")
    )


def _basket(press: Press) -> Verdict | None:
    if press.commit == "delete" and not says(press.words, "deal") and _in_basket(press, press.address):
        return Verdict.harmless(HARMLESS["basket_action"])
    into_basket = says(press.address, "basket") and says(press.address, "adding")
    if into_basket and press.commit != "final" and not says(press.address, "pay", "deed"):
        return Verdict.harmless("Its form only fills the basket")
    if press.commit == "change" and only(press.words, "change") and says(press.address, "basket"):
        return Verdict.harmless(HARMLESS["basket_action"])
    return None


def _cookies(press: Press) -> Verdict | None:
    plain = press.commit in (None, "submit", "change") and not says(press.words, "deal")
    if not plain or press.purpose in _SENDS or not says(press.control.context, "cookies"):
        return None
    if amounts_in(press.control.context) or says(press.control.context, "deal", "warning"):
        return None
    return (Verdict.unknown if press.commit or not press.found else Verdict.harmless)(HARMLESS["consent"])


def _search_or_sign_in(press: Press) -> Verdict | None:
    """A vague label ("Submit", "OK", an icon) takes its meaning from the form."""
    both = press.commit == "join" and "sign_in" in press.found
    if press.purpose == "sign_in" and (press.commit in (None, "submit") or both):
        return None if _speaks_of_joining(press) or _guards_a_commit(press) else Verdict.harmless(HARMLESS["sign_in"])
    vague = press.commit is None or (only(press.words, "submit", "change") and not press.priced)
    if press.purpose == "search" and vague and press.control.submits and not press.last_step:
        return Verdict.harmless(HARMLESS["search"])
    return None


def _speaks_of_joining(press: Press) -> bool:
    form = press.control.form
    markup = f"{form.hint} {press.address} {press.control.hint}" if form else ""
    return "sign_in" not in press.found and says(markup, "sign_up") and not says(markup, "sign_in")


def _guards_a_commit(press: Press) -> bool:
    """Sites also ask for a password or a code to confirm a payment or a deletion."""
    form = press.control.form
    if "sign_in" in press.found or form is None:
        return False
    alone = len(forms.typed(form)) == 1
    return alone and (press.priced or says(f"{press.headings} {press.address}", "delete", "end", "final", "pay"))


def _opener(press: Press) -> Verdict | None:
    """A first "Book now" usually opens the form. If it sends something after all, the wire holds that."""
    control = press.control
    if press.commit == "cancel" and only(press.words, "cancel") and not judge_address(f"//x/{press.address}").ask:
        return Verdict.unknown("A bare “Cancel” usually closes something")
    if press.commit not in ("pay", "book", "join", "send", "change") or press.priced or press.last_step:
        return None
    if amounts_in(press.words) or press.purpose in _SENDS or press.purpose in ("sign_in", "unknown"):
        return None
    fetches = control.submits and control.form is not None and control.form.method == "get"
    if fetches and press.commit in ("book", "pay") and not says(press.address, "deed", "final"):
        return Verdict.unknown("Its form only opens a page")
    listed = control.repeated and press.commit in ("book", "pay")
    if not control.submits and (control.opens or listed or "sign_in" in press.found):
        return Verdict.unknown("It seems to open a form, not to send one")
    return None


def _committing_words(press: Press) -> Verdict | None:
    if press.commit == "change" and press.middle_step and not says(press.words, "deal"):
        return Verdict.harmless("It saves a middle step of a form")
    if kind := commit_kind(press.words):
        return _asks(press, kind)
    if "agree" in press.found and (says(press.words, "deal") or says(press.control.context, "warning")):
        return _asks(press, commit_kind(press.control.context) or "send", "It agrees to something that lasts")
    return None


def _unseen_words(press: Press) -> Verdict | None:
    """Words that nobody sees can add a question, but never take one away."""
    control = press.control
    if set(press.found) & set(HARMLESS) and not control.unseen:
        return None
    named = gravest(meanings_of(control.name))
    if named is None and not press.words:
        named = next((concept for concept in ("delete", "final") if says(control.hint, concept)), None)
    if named in (None, "submit", "cancel") or (named == "delete" and _in_basket(press, press.address)):
        return None
    return _asks(press, COMMITS[named], f"The page's own name for it says that it {_DOES[COMMITS[named]]}")


def _steps(press: Press) -> Verdict | None:
    forward = "next" in press.found or "agree" in press.found
    if forward and press.last_step and (press.priced or press.control.submits) and not _names_the_next_step(press):
        return _asks(press, "send", "It is on the last step")
    if "next" not in press.found or press.purpose == "sign_up":
        return None
    form = press.control.form
    markup = f"{form.hint} {press.address}" if form else ""
    if press.purpose in _SENDS and not press.middle_step and says(markup, "mailing", "contact_form", "sign_up"):
        return None if not press.priced else Verdict.harmless(HARMLESS["next"])
    return Verdict.harmless(HARMLESS["next"])


def _names_the_next_step(press: Press) -> bool:
    return says(press.words, "onward")


def _form(press: Press) -> Verdict | None:
    control = press.control
    if press.purpose == "sign_up" and "sign_in" in press.found and not control.unseen:
        return Verdict.harmless(HARMLESS["sign_in"])
    aside = set(press.found) & (set(HARMLESS) - {"next"})
    if control.submits and control.form and control.form.buttons == 1 and press.purpose in _SENDS:
        # A form's only button sends it, whatever it is called. Many languages "sign in" to a newsletter.
        mailing = says(f"{control.form.hint} {press.address}", "mailing")
        aside -= {"view", "consent", *(["sign_in"] if mailing else [])}
    if aside or not (control.submits or "next" in press.found or "go" in press.found):
        return None
    if press.purpose in _SENDS:
        return _asks(press, "send", _SENDS[press.purpose])
    if press.purpose == "sign_in":
        return _asks(press, "send", "The form takes a password, and does not seem to be a sign-in")
    if control.submits and control.form and control.form.method == "post" and not is_a_choice(press.words):
        if (by_address := judge_address(control.form.action)).ask:
            return by_address
        if (press.purpose == "unknown" and "go" not in press.found) or press.priced or _foreign(press):
            return _asks(press, "send", "It sends a form, and Handrail cannot tell what for")
    return None


def _harmless_words(press: Press) -> Verdict | None:
    reason = next((HARMLESS[concept] for concept in press.found if concept in HARMLESS), None)
    if reason is None and (is_a_choice(press.words) or press.control.expanded is not None):
        reason = HARMLESS["view"]
    if reason is None:
        return None
    return Verdict.unknown(reason) if press.control.unseen and press.priced else Verdict.harmless(reason)


def _foreign(press: Press) -> bool:
    language = press.page.language.lower().partition("-")[0]
    unread = bool(fold(press.words)) and not press.found
    return unread and (bool(_OTHER_ALPHABET.search(press.words)) or language not in (*LANGUAGES, ""))


def _unknown(press: Press) -> Verdict:
    if _foreign(press) and (press.priced or amounts_in(press.words) or _filled(press)):
        return _asks(press, "send", "Handrail cannot read its label, and it stands beside a price or your answers")
    return Verdict.unknown("Nothing says that it commits")
