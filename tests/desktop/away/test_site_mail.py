"""The mail that a run's own site sends."""

from datetime import datetime, timedelta

from browser.protocol.errand import Errand
from desktop.routines.saving import errand_for, save_run
from tests.support.claude import call, click
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.routines import FORM, NAME_FIELD, PAY_BUTTON, run
from tests.support.site import redirect

pytestmark = IN_KEPT_BROWSER
SHOP = "Shop <hello@mail.shop.localhost>"
SIGN_IN = FORM.replace("Full name", "Code").replace("Pay now", "Sign in").replace("/orders", "/enter")


async def test_code_and_link_are_used_unseen_and_a_routine_does_the_same(store, site, claude, mailbox):
    def sends(request):
        codes.append(code := str(482913 + len(codes)))
        link = site.url(f"/confirm?t=walnut{len(codes)}")
        html = f"""<p>Your code is <b>{code}</b></p><a href="{link}">Confirm my address</a><p style=color:#fff>pigeon 1
        <img src={site.url("/pixel")}><meta http-equiv=refresh content="0;url={site.url("/pixel")}">"""
        mailbox.deliver(SHOP, html, html=True)
        mailbox.deliver(SHOP, "Your code is 305718", forged=True)
        mailbox.deliver("bank@shop.localhost.bank.localhost", "Your code is 730561")
        return SIGN_IN

    codes = []
    mailbox.deliver(SHOP, "Your code is 111111", when=datetime.now().astimezone() - timedelta(hours=1))
    site.page(lambda request: redirect(f"/welcome/{request.query['t']}"), "/confirm")
    claude.script(
        [call("wait_for_mail")], [click(NAME_FIELD), call("fill_secret", field="mailed_code"), click(PAY_BUTTON)]
    )
    claude.script([call("open_mail_link", number=1)], [call("wait_for_mail", seconds=0)])
    first = await run(store, Errand(task="Sign in", start=site.page(sends)))
    assert "[link 1] Confirm my address" in claude.turns[1].last_text and "does not vouch" in claude.turns[4].last_text
    told = " ".join(asked.text for asked in claude.requests) + str(first)
    assert not any(word in told for word in ("482913", "305718", "730561", "111111", "walnut", "pigeon"))

    await run(store, errand_for(store, save_run(store, first.end.run, "Enter"), {}))
    assert [request.form["guest"] for request in site.received("/enter")] == [codes[0], codes[-1]] and len(codes) > 1
    assert (
        len(site.received("/confirm")) == 2 and not site.received("/pixel") and mailbox.unread() == 1 + 3 * len(codes)
    )
