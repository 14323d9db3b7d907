from datetime import timedelta

from desktop.runs.kinds.page_look import look_at
from desktop.service.page_watch import look_in_worker
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.site import Response, redirect

pytestmark = IN_KEPT_BROWSER

SLOTS = """<h1>Appointments</h1><p hidden>Book now</p><p style="color:#fff">Book now</p><p id="late"></p>
<div style="height:1500px"></div><p>Waiting list closed</p>
<script>
fetch("/slots").then(answer => answer.text()).then(text => late.textContent = text);
fetch("/booking/confirm", {method: "POST", body: "slot=1"});
</script>"""


async def test_a_look_reads_what_a_person_would_see_sends_nothing_and_calls_no_model(site, store, claude):
    site.page(Response("Fully booked"), "/slots")
    seen = await look_in_worker(store.home, site.page(SLOTS))
    assert seen.text.splitlines() == ["Appointments", "Fully booked", "Waiting list closed"]
    assert not site.writes
    assert not claude.requests


async def test_a_site_that_asks_for_a_rest_gets_it(site, needs):
    seen = await look_at(site.page(Response("<p>Slow down</p>", 429, headers={"Retry-After": "7200"})), needs.vault)
    assert (seen.text, seen.wait) == ("", timedelta(hours=2))
    assert "less often" in seen.problem


async def test_a_sign_in_page_is_not_taken_for_the_watched_one(site, needs):
    site.page('<h1>Welcome</h1><label>Password <input type="password"></label>', "/login")
    assert "sign in" in (await look_at(site.page(redirect("/login")), needs.vault)).problem


async def test_a_look_does_not_follow_the_page_to_another_site(site, needs):
    elsewhere = site.page("<p>Book now</p>", "/other", "other.localhost")
    assert "other.localhost" in (await look_at(site.page(redirect(elsewhere)), needs.vault)).problem
    assert not site.received(host="other.localhost")
