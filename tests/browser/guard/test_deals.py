"""One approval a commit, and what it quotes."""

import asyncio
import itertools

import pytest

from browser.protocol.actions import Click, SetValue
from browser.protocol.events import Step
from browser.protocol.failures import ActionError, Declined
from tests.support.kept_browser import IN_KEPT_BROWSER

pytestmark = IN_KEPT_BROWSER

PAY = "<form method=post action=/orders>{}<button>Pay now</button></form>"


@pytest.fixture
def visit(visit):
    visit.person.replies, visit.person.otherwise = [], True
    return visit


async def test_a_row_is_quoted_as_it_was_before_the_press_and_nothing_of_its_neighbours(visit):
    row = """<div class=item><b>{0}</b> <time>{1} May 2027</time>
        <button onclick="parentNode.remove();fetch('/events/{1}',{{method:'DELETE'}})">Delete</button></div>"""
    await visit.open(f"<header>Friday 12 March 2027</header>{row.format('Choir', 3)}{row.format('Book club', 10)}")
    await visit.do(Click([c.ref for c in await visit.door.controls() if c.label == "Delete"][1]))
    [deal] = visit.person.deals
    assert (deal.kind, deal.shown, deal.date, deal.rule) == (
        "delete",
        ("Book club 10 May 2027",),
        "10 May 2027",
        "deletes",
    )


async def test_a_dialog_that_only_asks_is_about_the_row_that_opened_it(visit):
    await visit.open("""<ul><li>urgent <a href=# onclick="d.showModal()">Delete</a><li>compost</ul><dialog id=d>
        <p>Are you sure?</p><button onclick="fetch('/labels/delete?id=2',{method:'POST'})">Confirm</button></dialog>""")
    await visit.click("Delete")
    await visit.click("Confirm")
    [deal] = visit.person.deals
    assert (deal.kind, deal.item, deal.shown) == ("delete", "urgent", ("urgent", "Are you sure?"))


async def test_the_sites_own_question_on_the_next_page_costs_no_second_yes(visit):
    visit.site.pages["/orders/7/cancel"] = (
        "<h1>Cancel order 7?</h1><form method=post><button>Yes, cancel order</button></form>"
    )
    await visit.open("<h1>Order 7</h1><a href=/orders/7/cancel>Cancel order</a>")
    await visit.click("Cancel order")
    await visit.click("Yes, cancel order")
    assert (len(visit.person.deals), len(visit.site.received("/orders/7/cancel", "POST"))) == (1, 1)


async def test_the_answers_are_those_of_this_flow_under_their_own_names(visit):
    visit.site.pages["/last"] = PAY.format("""<h2>Billing</h2><label>City <input name=a value=Porto></label>
        <h2>Delivery</h2><label>City <input name=b value=Braga></label><p>We will be in touch soon.</p>
        <input name=c placeholder='Jane Doe'><label>Number <input value='4242 4242 4242 4242'></label>
        <label>Kontrollziffer <input name=k></label><p>Total €9</p>""")
    await visit.open("""<form role=search><label>Search <input type=search></label></form>
        <form><label>Newsletter <input type=email></label></form>
        <h2>Doctor</h2><p><button>Dr Silva</button><button>Dr Costa</button></p><p><button>9:30</button></p>
        <form method=post action=/last><label>Street <input name=s></label><button>Continue</button></form>""")
    for label, value in {"Search": "balcony", "Newsletter": "a@b.example", "Street": "Mill Lane"}.items():
        await visit.set(label, value)
    for label in ("Dr Costa", "9:30", "Continue"):
        await visit.click(label)
    await visit.set("Jane Doe", "Ana")
    await visit.type("Kontrollziffer", "7391")
    await visit.click("Pay now")
    [deal] = visit.person.deals
    assert {(entry.label, entry.value) for entry in deal.answers} == {
        ("Doctor", "Dr Costa"), ("Time", "9:30"), ("Street", "Mill Lane"), ("Billing: City", "Porto"),
        ("Delivery: City", "Braga"), ("A field with no label", "Ana"), ("Kontrollziffer", "••••••"),
    }  # fmt: skip
    assert "7391" not in str(visit.needs.journal.read(Step)) + deal.model_dump_json()


async def test_a_row_of_fields_and_a_group_of_choices_are_named_by_the_words_before_them(visit):
    await visit.open("""<h1>Add Entry</h1><form method=post action=/save>
        <div><label for=d>* End</label><input id=d value=2027-01-06><select name=h><option>15:00<option>15:30&nbsp; (1 h)</select></div>
        <div><span>Repeat</span><div><label><input type=radio name=r checked>Never</label><label><input type=radio name=r>Daily</label></div></div>
        <button>Save</button></form>""")
    [hours] = [control.ref for control in await visit.door.controls() if control.role == "combobox"]
    await visit.do(SetValue(hours, "15:30 (1 h)"))
    await visit.click("Save")
    [deal] = visit.person.deals
    assert [(entry.label, entry.source) for entry in deal.answers] == [
        ("End", "site"),
        ("End", "model"),
        ("Repeat", "site"),
    ]
    assert deal.kind == "book"


async def test_a_count_and_a_number_beside_its_country_code_are_not_put_down_to_the_site(visit):
    count = (
        "<label for=n>Tickets</label><input id=n type=number value=0><button type=button onclick=n.value++>+</button>"
    )
    await visit.open(PAY.format(f"<p>{count}<p><label for=t>Phone</label> <span>+351</span><input id=t type=tel><p>"))
    await visit.click("+")
    await visit.set("Phone", "+351 912 345 678")
    await visit.click("Pay now")
    assert [(each.value, each.source) for each in visit.person.deals[0].answers] == [
        ("1", "model"),
        ("912345678", "model"),
    ]


async def test_a_countdown_beside_a_heading_that_one_reading_misses_voids_no_yes(visit):
    async def hide_it(deal):
        await visit.state("left.hidden = true")
        return True

    lines = "".join(f"<p>Guest {name}</p>" for name in "ABCDEFGHIJKLMN")
    cart = "<div style='display: flex; gap: 40px; align-items: baseline'><h4>Your cart</h4><b id=left>29:25</b></div>"
    await visit.open(PAY.format(f"<h1>Jazz Night</h1>{cart}<p>Total €9.00</p>{lines}"))
    visit.person.replies = [hide_it]
    await visit.click("Pay now")
    assert len(visit.person.deals) == 1


async def test_words_that_were_seen_changing_void_no_yes(visit):
    async def slowly(deal):
        await visit.state("n += 500")
        await asyncio.sleep(0.5)
        return True

    await visit.open(
        PAY.format("<p>Visitor <b id=v>1</b></p><p>Total €9</p>")
        + "<script>n=1;setInterval(()=>v.textContent=++n,400)</script>"
    )
    await visit.state("new Promise((seen) => setInterval(() => n > 7 && seen(), 50))")
    visit.person.otherwise = slowly
    await visit.click("Pay now")
    assert len(visit.person.deals) == 1


async def test_a_page_that_keeps_changing_ends_in_the_offer_to_take_over(visit):
    days, sent = itertools.count(4), len(visit.site.writes)

    async def move_the_day(deal):
        return await visit.state(f"d.textContent = '{next(days)} May 2027'")

    await visit.open(PAY.format("<p>Date: <b id=d>3 May 2027</b></p><p>Total €9</p>"))
    visit.person.otherwise, visit.person.answers = move_the_day, ["Leave it"]
    with pytest.raises(ActionError, match="not sent"):
        await visit.click("Pay now")
    assert visit.person.deals[1].changed == ("The page said “Date: 3 May 2027”, and now says “Date: 4 May 2027”.",)
    assert (len(visit.person.deals), len(visit.site.writes)) == (3, sent) and "Take over" in visit.person.questions[0][
        0
    ]


async def test_a_box_that_opens_during_the_question_voids_the_yes(visit):
    async def as_a_box_opens(deal):
        await visit.state("setTimeout(() => confirm('Extend your session?'))")
        while not visit.door.tabs.waiting_for_person:
            await asyncio.sleep(0.01)
        return True

    await visit.open(PAY.format("<p>Total €9</p>"))
    visit.person.replies, sent = [as_a_box_opens], len(visit.site.writes)
    with pytest.raises(ActionError, match="nothing was pressed"):
        await visit.click("Pay now")
    await visit.door.tabs.unheld()
    assert len(visit.site.writes) == sent


async def test_after_a_no_the_timeline_does_not_say_that_it_was_clicked(visit):
    await visit.open(PAY.format("<p>Total €9</p>"))
    visit.person.otherwise = False
    with pytest.raises(Declined):
        await visit.click("Pay now")
    [step] = visit.needs.journal.read(Step, last=1)
    assert (step.summary, step.failed) == ("Stopped at “Pay now”, because you said no", False)


async def test_answers_keep_the_pages_order_when_a_calendar_covers_one(visit):
    cover = "<div id=calendar hidden style='position:absolute;left:0;top:50px;width:900px;height:45px;background:#ddd'></div>"
    rows = "".join(
        f"<p style='position:absolute;margin:0;top:{top}px'><label>{label} <input name=f{top}></label>"
        for top, label in ((10, "First guest"), (60, "Born on"), (110, "Second guest"))
    )
    await visit.open(PAY.format(f"{rows}</p>{cover}<p style=margin-top:200px>"))
    for label, value in (("First guest", "Ana"), ("Born on", "1990"), ("Second guest", "Rui")):
        await visit.set(label, value)
    await visit.state("calendar.hidden = false")
    await visit.click("Pay now")
    assert [entry.value for entry in visit.person.deals[0].answers] == ["Ana", "1990", "Rui"]
