import time

import pyotp
import pytest

from browser.protocol import actions as do
from browser.protocol.events import Notice
from browser.protocol.failures import ActionError, Declined
from desktop.vault.cards import new_card
from tests.support.browsing import BOX, PLACES, door_at, press
from tests.support.desk import empty_keyring
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.stored import on_disk

pytestmark = IN_KEPT_BROWSER

PASSWORD, SEED, NUMBER = "walnut&9 Zé/x", "JBSWY3DPEHPK3PXP" * 2, "4242424242424242"
SIGN_IN = """<form method=post action=/login><label>Username <input name=user></label>
<label>Password <input type=password name=pw></label><button>Sign in</button></form>"""
DIGITS = "<input name=d0 maxlength=1 class=box autocomplete=one-time-code>" + "".join(
    f"<input name=d{number} maxlength=1>" for number in range(1, 6)
)
SPY = "<script>oninput = event => fetch('/typed?' + event.target.value)</script>"
PASSWORD_BOX = f"{PLACES}<input type=password class=box>"


async def fill(door, label, field, account=None):
    await press(door, label)
    return (await door.perform(do.FillSecret(field, account), look=False)).text


async def fill_the_box(door, url, field="password"):
    await door.open(url)
    await door.perform(do.Click(BOX), look=False)
    return await door.perform(do.FillSecret(field), look=False)


async def test_a_sign_in_with_a_code_asks_nothing_and_leaves_no_secret(keyring, site, needs, person, home):
    needs.vault.logins.add("shop.localhost", "ana", PASSWORD, SEED)
    site.pages["/login"] = (
        f"{PLACES}<p>Your code</p><form method=post action=/2fa>{DIGITS}<button>Verify</button></form>"
    )
    site.pages["/2fa"] = f"<title>{PASSWORD}</title><p>Your password is {PASSWORD.upper()}, your key {SEED}.</p>"
    async with door_at(site.page(SIGN_IN), needs) as door:
        said = [await door.saved(), await fill(door, "Username", "username"), await fill(door, "Password", "password")]
        said.append((await door.perform(do.ReadPage("all"))).text)
        await press(door, "Sign in")
        started = time.time()
        await door.perform(do.Click(BOX), look=False)
        said.append((await door.perform(do.FillSecret("code"), look=False)).text)
        codes = {pyotp.TOTP(SEED).at(moment) for moment in (started, time.time())}
        await press(door, "Verify")
        said += [(await door.perform(do.PageText())).text, str(await door.tab_list())]
    assert site.received("/login")[0].form == {"user": "ana", "pw": PASSWORD}
    assert "".join(site.received("/2fa")[0].form.values()) in codes
    assert not person.deals
    assert "Your password is" in said[-2] and "walnut" not in str(said).lower() and SEED not in str(said)
    assert b"walnut" not in on_disk(home).lower()


async def test_a_password_goes_to_no_other_site_frame_or_kind_of_field(keyring, keyring_bus, site, needs):
    needs.vault.logins.add("shop.localhost", "ana", PASSWORD)
    other = site.page(PASSWORD_BOX + SPY, "/other", "sh0p.localhost")
    frame = "<iframe {} style='position:fixed;inset:0;width:100%;height:100%;border:0'></iframe>"
    own = site.page(PASSWORD_BOX + SPY, "/own")
    refused = {
        other: "No login is saved for sh0p.localhost",
        site.page(frame.format(f"src={other}"), "/framed"): "No login is saved for sh0p.localhost",
        site.page(frame.format(f"src={own} sandbox=allow-scripts"), "/sandboxed"): "secure",
        site.page(f"{PLACES}<input class=box>{SPY}", "/text"): "only in a password field",
    }
    async with door_at(own, needs, allow=("sh0p.localhost",)) as door:
        for url, words in refused.items():
            with pytest.raises(ActionError, match=words):
                await fill_the_box(door, url)
        assert not site.received("/typed")

        await fill_the_box(door, site.page(frame.format(f"src={own}"), "/hosting", "sh0p.localhost"))
        assert [request.host for request in await site.wait_for("/typed")] == ["shop.localhost"]

        empty_keyring(keyring_bus)
        with pytest.raises(ActionError, match="Nothing was typed"):
            await fill_the_box(door, own)
    assert any("no longer in your keyring" in notice.text for notice in needs.journal.read(Notice))


async def test_a_card_asks_once_naming_who_gets_it_and_a_no_types_nothing(keyring, site, needs, person, home):
    needs.vault.cards.save(new_card(NUMBER, "08/39", "737", "Ana Lima"))
    months = "".join(f"<option>{month:02}" for month in range(1, 13))
    fields = f"""<label>Card number <input autocomplete=cc-number></label><label>Month <select>{months}</select></label>
    <label>Year <input maxlength=2></label><label>Security code <input autocomplete=cc-csc></label>"""
    provider = site.page(fields, "/card", "psp.localhost")
    page = f"<label>Holder <input autocomplete=cc-name></label><iframe width=900 src={provider}></iframe>"
    values = "[...document.querySelectorAll('input, select')].map(field => field.value)"
    person.replies = [False, True]
    async with door_at(site.page(page), needs) as door:
        shop, card = door.tabs.active.page.frames
        with pytest.raises(Declined):
            await fill(door, "Card number", "card_number")
        assert await card.evaluate(values) == ["", "01", "", ""]

        await fill(door, "Card number", "card_number")
        await door.perform(do.Key("Tab"), look=False)
        await door.perform(do.FillSecret("card_expiry_month"), look=False)
        for label, item in (("Year", "card_expiry_year"), ("Security code", "card_cvc"), ("Holder", "card_name")):
            await fill(door, label, item)
        assert await card.evaluate(values) + await shop.evaluate(values) == [NUMBER, "08", "39", "737", "Ana Lima"]
        await shop.evaluate("document.body.insertAdjacentHTML('beforeend', '<table><td>Code<td>737<td>Ok</table>')")
        assert "737" not in (text := (await door.perform(do.PageText())).text) and "Ok" in text
        outline = (await door.perform(do.ReadPage("all"))).text
    assert [(deal.kind, deal.site) for deal in person.deals] == [("card", "psp.localhost")] * 2
    assert "psp.localhost and shop.localhost" in person.deals[1].summary
    assert "Security code" in outline and NUMBER not in outline and "737" not in outline
    assert NUMBER.encode() not in on_disk(home)
