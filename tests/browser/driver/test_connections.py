"""In a browser of its own, which accepts the test's certificate."""

from browser.driver import launch, request_waits
from browser.protocol import actions as do
from tests.support.browsing import HERE, PAY_BY_FORM, PAY_BY_SCRIPT, door_at
from tests.support.http2 import STREAM, over_http2
from tests.support.site import HANG_UP, Response


async def test_a_site_that_fails_under_a_commit_gets_it_once(site, needs, person, tmp_path, monkeypatch):
    monkeypatch.setattr(launch, "SWITCHES", (*launch.SWITCHES, "--ignore-certificate-errors"))
    monkeypatch.setattr("browser.driver.connections.OTHERS", 0.2)
    monkeypatch.setattr(request_waits, "DATA", 0.2)
    person.otherwise = True
    with over_http2(site, tmp_path) as secure:
        plain, busy = site.url(), f"<script>fetch('{STREAM}')</script>"
        trials = [
            (plain, page, failure)
            for page in (PAY_BY_FORM, PAY_BY_SCRIPT)
            for failure in (HANG_UP, Response("Late", 408))
        ]
        trials += [(secure, page, HANG_UP) for page in (PAY_BY_FORM, PAY_BY_SCRIPT, PAY_BY_SCRIPT + busy)]
        async with door_at(site.page("Home"), needs) as door:
            for number, (url, page, failure) in enumerate(trials):
                site.pages |= {"/": page, "/orders": failure}
                await door.open(url)
                await door.perform(do.Click(HERE), look=False)
                assert len(site.received("/orders")) == number + 1, trials[number]
    assert [commit.state for commit in needs.journal.state.commits.all] == ["sending"] * len(trials)
