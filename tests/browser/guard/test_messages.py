"""What the guard tells the person keeps its ids as far as the journal, and holds no secret."""

import pytest

from browser.protocol import actions
from browser.protocol.events import Step
from browser.protocol.failures import ActionError
from browser.protocol.records import Commit
from policies.fence import host_of
from policies.messages import to_stored
from policies.secrets import MASK
from tests.support.browsing import PAY_BY_FORM, door_at, fill, press
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.site import redirect

pytestmark = IN_KEPT_BROWSER


async def test_a_step_and_its_deal_come_back_from_the_journal_as_messages(site, needs, person):
    person.otherwise = True
    async with door_at(site.page(PAY_BY_FORM), needs) as door:
        await press(door, "Pay now")
    [step], deal = needs.journal.read(Step), needs.journal.read(Commit)[-1].deal
    assert to_stored(step.summary) == {"id": "Clicked {label}", "values": {"label": "“Pay now”"}}
    assert (deal.summary.id, deal.summary.values["label"]) == ("Press “{label}” on {site}", "Pay now")
    assert deal.reason.values["reason"].id == "Its label says that it cannot be taken back"


async def test_a_secret_is_blanked_in_the_values_of_a_step(site, needs):
    async with door_at(site.page("<label>Note for mackerel-7 <input></label>"), needs) as door:
        door.secrets.add("mackerel-7")
        await fill(door, f"Note for {MASK}", "It is mackerel-7")
    [step] = needs.journal.read(Step)
    assert step.summary.values == {"value": f"“It is {MASK}”", "label": f"“Note for {MASK}”"}
    assert "mackerel" not in step.model_dump_json()


async def test_a_failure_stays_a_message_when_a_secret_in_it_is_blanked(site, needs):
    loop = site.page(redirect("/loop"), "/loop")
    async with door_at(site.page("<p>Hello"), needs) as door:
        door.secrets.add(host_of(loop))
        with pytest.raises(ActionError) as failure:
            await door.perform(actions.Navigate(loop), look=False)
    stored = to_stored(str(failure.value))
    assert stored == {"id": "{site} keeps sending the browser round in a circle.", "values": {"site": MASK}}
