from datetime import UTC, datetime, timedelta

import pytest

from browser.guard.opening import open_door
from browser.protocol.errand import Errand
from browser.protocol.events import Notice, Update
from desktop.runs import timed_start
from desktop.vault.logins import new_login
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.site import Response

pytestmark = IN_KEPT_BROWSER

SIGN_IN = """<h1>Sign in</h1><form method="post"><label>E-mail <input type="email" name="email"></label>
<label>Password <input type="password" name="password"></label><button>Sign in</button></form>"""


@pytest.mark.parametrize("password", ["right-horse", "wrong-horse"])
async def test_it_signs_in_ahead_with_one_try_and_opens_the_page_afresh_at_the_minute(
    keyring, site, needs, person, monkeypatch, password
):
    def on_sale():
        return bool(needs.journal.read(Update))

    def tickets(request):
        way_in = "" if "member" in request.headers.get("Cookie", "") else '<a href="/login">Log in</a>'
        return f"<h1>{'On sale' if on_sale() else 'Not yet'}</h1>{way_in}"

    def sign_in(request):
        welcome = Response(status=303, headers={"Location": "/", "Set-Cookie": "member=1"})
        return welcome if request.form.get("password") == "right-horse" else SIGN_IN

    # The minute comes as soon as Handrail says that it is ready, however slow this machine is.
    monkeypatch.setattr(timed_start, "_seconds_until", lambda moment: 0 if on_sale() else 60)
    site.page(sign_in, "/login")
    errand = Errand(task="Buy a ticket", start=site.page(tickets), not_before=datetime.now(UTC) + timedelta(minutes=1))
    needs.vault.logins.save(new_login(site.url(), "ana@example.org", password))
    async with open_door(errand, needs) as door:
        await timed_start.get_ready(door, errand, needs)
        text = (await door.read()).clear_text
    works = password == "right-horse"
    assert [write.form for write in site.writes] == [{"email": "ana@example.org", "password": password}]
    assert text.split("\n") == (["On sale"] if works else ["On sale", "Log in"])
    assert [notice.kind for notice in needs.journal.read(Notice)] == ([] if works else ["sign_in"])
    assert not person.deals


async def test_the_work_does_not_begin_before_its_moment(needs):
    errand = Errand(task="Buy a ticket", not_before=datetime.now(UTC) + timedelta(seconds=0.3))
    await timed_start.get_ready(None, errand, needs)
    assert datetime.now(UTC) >= errand.not_before
