"""The check before a press. One that passes is not trusted: the wire watches what it sends."""

from dataclasses import replace

from policies.amounts import amounts_in
from policies.controls import FIELDS, Control, Form, Surroundings
from policies.messages import message
from policies.risk import forms
from policies.risk.addresses import deed_at
from policies.risk.labels import COMMITS, HARMLESS, commit_named, is_harmless, meanings_of
from policies.risk.rules import FINAL_ADDRESS, FINAL_LABEL, Rule, Verdict, asks, first, passes
from policies.words.vocabulary import only, says

SENDING = ("sign_up", "message", "mailing", "personal")
LONGEST_LABEL = 6


class Press:
    """A control on its page, with the facts that the rules speak of."""

    def __init__(self, control: Control, page: Surroundings) -> None:
        self.control, self.page, self.form = control, page, control.form or Form()
        self.is_field = control.role in FIELDS and not control.submits
        self.is_prose = control.role in ("heading", "text") or len(control.label.split()) > LONGEST_LABEL
        self.words = "" if control.role in FIELDS or control.role == "heading" else control.label
        self.found = meanings_of(self.words)
        self.plain = is_harmless(self.words)
        # Words that nobody sees can add a question, but never take one away.
        self.commit = commit_named(self.words) or (None if self.plain else commit_named(control.name))
        self.purpose = forms.purpose(self.form) if control.form else None
        self.address = forms.address_of(self.form) if control.submits else ""
        self.headings = " | ".join((*page.headings, page.hint))
        self.steps_aside = not self.commit and "next" not in self.found and bool(set(self.found) & set(HARMLESS))
        self.goes_on = not self.steps_aside and (control.submits or bool({"next", "agree"} & set(self.found)))
        self.middle_step = page.step is not None and page.step[0] < page.step[1]

    @property
    def grave(self) -> bool:
        """Its label leaves no doubt that something ends or is settled. A bare "Cancel" usually closes a box."""
        if self.is_prose or "?" in self.words or says(self.words, "information"):
            return False
        if self.commit == "cancel":
            return says(self.words, "deal")
        return self.commit in ("final", "end", "delete") or (says(self.words, "pay") and bool(amounts_in(self.words)))

    @property
    def depends_on_total(self) -> bool:
        """For any other control, the verdict is the same whether or not it stands beside a total."""
        return not (self.is_field or self.control.href or self.steps_aside) and bool(self.commit or self.goes_on)

    @property
    def may_end_the_steps(self) -> bool:
        return self.goes_on and self._last_step()

    def may_be_a_step(self, verdict: Verdict) -> bool:
        """Whether its form's answers go on to a later commit, if it is none itself."""
        goes_on = self.goes_on or self.commit in ("pay", "book") or "basket_action" in self.found
        return goes_on and not self.control.href and verdict.rule not in ("search", "sign-in", "cookies")

    def ends_by_link(self) -> bool:
        named = self.commit != "delete" or says(self.words, "deal") or only(self.words, "delete")
        return bool(self.control.href) and self.grave and named and not (self.control.opens or self.changes_basket())

    def sends_card(self) -> bool:
        own_form = self.purpose == "card" and self.control.submits
        return (self.goes_on or self.commit in ("pay", "final", "submit")) and (own_form or self._after_a_card())

    def changes_basket(self) -> bool:
        control = self.control
        if says(self.address, "basket") and says(self.address, "adding"):
            return self.commit != "final" and not says(self.address, "pay", "deed")
        around = f"{self.address} {control.href or ''} {control.group} {control.hint} {self.page.hint}"
        return only(self.words, "delete", "change") and self.commit != "end" and says(around, "basket")

    def applies_code(self) -> bool:
        return self.purpose == "promo" and only(self.words, "go", "agree", "submit", "basket_action", "promo", "adding")

    def answers_cookies(self) -> bool:
        context, vague = self.control.context, self.commit in (None, "submit", "change") and bool(self.found)
        more = self.purpose in SENDING or amounts_in(context) or says(context, "deal", "warning")
        return vague and says(context, "cookies") and not more

    def signs_in(self) -> bool:
        if "sign_in" in self.found:
            # Some languages sign in and sign up with one word, so only a password tells them apart.
            by_password = self.commit == "join" and any(map(forms.is_password, self.form.fields))
            return (self.purpose == "sign_in" and by_password) or (
                self.purpose in ("sign_in", "sign_up") and not self.commit
            )
        markup = f"{self.form.hint} {self.address} {self.control.hint}"
        joins = says(markup, "sign_up") and not says(markup, "sign_in")
        # Sites also ask for a password or a code to confirm a payment or a deletion.
        at_stake = self.page.priced or says(f"{self.headings} {self.address}", "delete", "end", "final", "pay")
        confirms = len(forms.typed(self.form)) == 1 and at_stake
        return self.purpose == "sign_in" and self.commit in (None, "submit") and not (joins or confirms)

    def searches(self) -> bool:
        wordless = not self.commit and (self.control.unseen or len(self.words) < 2 or says(self.form.hint, "search"))
        vague = wordless or only(self.words, "submit", "change", "go", "agree")
        fits = "search" in self.found or (vague and not self.page.priced and not self._last_step())
        return self.purpose == "search" and self.control.submits and fits

    def ends_the_steps(self) -> bool:
        forward = bool({"next", "agree"} & set(self.found)) and not says(self.words, "onward")
        return forward and self._last_step() and (self.page.priced or self.control.submits)

    def takes_a_counted_step(self) -> bool:
        saves = self.commit == "change" and only(self.words, "change", "next", "filler")
        return self.middle_step and (saves or (self.plain and "next" in self.found))

    def stands_beside_total(self) -> bool:
        commits = self.commit in ("pay", "book", "join", "send", "submit") and not self.is_prose
        return self.page.priced and commits and not self.control.opens

    def submits_a_commit(self) -> bool:
        if not self.control.submits or only(self.words, "cancel"):
            return False
        if self.commit:
            only_opens = self.form.method == "get" and self.commit in ("book", "pay") and self.purpose not in SENDING
            return not only_opens
        if self.purpose not in (*SENDING, "sign_in"):
            return False
        markup = f"{self.form.hint} {self.address}"
        one_page = self.purpose == "sign_up" or says(markup, "mailing", "contact_form", "sign_up")
        if "next" in self.found:
            return one_page and not self.page.priced
        # A form's only button sends it, whatever it is called. Many languages "sign in" to a newsletter.
        return not self.steps_aside or (self.form.buttons == 1 and (one_page or "view" in self.found))

    def settles(self) -> bool:
        return self.grave and self.commit in ("final", "pay")

    def unfolds(self) -> bool:
        return not self.commit and (self.control.role in ("tab", "summary") or self.control.expanded is not None)

    def opens_editor(self) -> bool:
        return self.steps_aside and says(self.words, "editing") and not any(field.shown for field in self.form.fields)

    def may_go_unseen(self) -> bool:
        return self.page.unwatched and not (self.plain and "next" not in self.found)

    def _after_a_card(self) -> bool:
        return self.page.card and self.purpose not in ("search", "sign_in", "promo")

    def _last_step(self) -> bool:
        return not self.middle_step if self.page.step else says(self.headings, "review")


RULES: tuple[Rule[Press], ...] = (
    passes("field-of-a-form", "Its form has a button of its own", lambda p: p.is_field and p.form.buttons, "form"),
    passes("field", "It only fills in or chooses an answer", lambda p: p.is_field),
    asks("link-address", FINAL_ADDRESS, lambda p: deed_at(p.control.href or "")),
    asks("link-label", FINAL_LABEL, Press.ends_by_link),
    passes("link", "It is a link that opens a page", lambda p: p.control.href and not p.commit, "label"),
    passes("link-to-a-form", "It is a link, which should only open a page", lambda p: p.control.href),
    asks("card-filled", message("A card's details go with it"), Press.sends_card),
    passes("basket", "It only changes the basket", Press.changes_basket, "label"),
    passes("promo-code", "It only applies a code to the price", Press.applies_code, "form"),
    passes("cookies", "It answers a question about cookies", Press.answers_cookies, "label"),
    passes("sign-in", "It signs in", Press.signs_in, "form"),
    passes("search", "It searches or filters", Press.searches, "form"),
    asks("last-step", message("It is on the last step"), Press.ends_the_steps),
    passes("middle-step", "It goes on to the next step", Press.takes_a_counted_step, "form"),
    asks("final-label", FINAL_LABEL, Press.settles),
    asks("beside-total", message("It stands beside a total to pay"), Press.stands_beside_total),
    asks("form-commits", message("It sends a form that cannot be taken back"), Press.submits_a_commit),
    asks("unwatched-socket", message("This page can send things that Handrail cannot hold back"), Press.may_go_unseen),
    passes("unfolds", "It is a tab, or opens a menu or a panel", Press.unfolds, "label"),
    passes("opens-editor", "It has nothing to send, so it only opens the editing", Press.opens_editor, "label"),
    passes("plain-label", "Its whole label says that it only shows, chooses or goes on", lambda p: p.plain, "label"),
    passes("watched", "Whatever it sends is held and asked about", lambda p: True),
)  # fmt: skip


def judge(press: Press) -> Verdict:
    verdict = first(RULES, press)
    named = None if verdict.evidence else deed_at(press.control.href or "") or COMMITS.get(press.commit or "")
    pays = press.commit == "final" and says(press.words, "pay")
    return replace(verdict, kind="pay" if named and pays else named)
