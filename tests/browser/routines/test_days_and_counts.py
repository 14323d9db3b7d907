import asyncio
from datetime import date, timedelta

import pytest

from browser.guard.opening import open_door
from browser.protocol.actions import Click, SetValue
from browser.protocol.errand import Errand
from browser.routines import replay
from browser.routines.doubts import doubts
from browser.routines.making import from_run
from browser.routines.routine import parse
from browser.routines.showing import showing
from browser.routines.stuck import Stuck
from tests.support.browsing import door_at, fill, press
from tests.support.kept_browser import IN_KEPT_BROWSER

pytestmark = IN_KEPT_BROWSER

YEAR = date.today().year + 1
SEND = "<p>Total: €9.00</p><p><button>Pay now</button></form>"
CLASS = f"""<style>#grid {{display: grid; grid-template-columns: repeat(7, 44px)}}</style>
<form method=post action=/orders><h1>Aula</h1><input type=hidden name=day><input type=hidden name=adults value=1>
<p><button type=button onclick="draw(--shown)">‹</button> <b id=head></b> <button type=button onclick="draw(++shown)">›</button>
<div id=grid></div>
<p>Adults <button type=button onclick="add(-1)">−</button> <span id=count>1</span> <button type=button onclick="add(1)">+</button>
{SEND}<script>
let shown = 0;
const form = document.forms[0], add = (by) => count.innerText = form.adults.value = Math.min(4, +form.adults.value + by);
function draw() {{
  const first = new Date(Date.UTC({YEAR}, shown));
  head.innerText = first.toLocaleDateString("pt-BR", {{month: "long", year: "numeric", timeZone: "UTC"}});
  grid.innerHTML = "dom seg ter qua qui sex sáb".replace(/\\S+/g, "<span>$&</span>");
  for (let at = 1; at <= 42; at++) {{
    const day = new Date(Date.UTC({YEAR}, shown, at - first.getUTCDay())), iso = day.toISOString().slice(0, 10);
    const cell = grid.appendChild(Object.assign(document.createElement("button"), {{type: "button", innerText: day.getUTCDate()}}));
    cell.style.fontWeight = iso === form.day.value ? "bold" : "";
    cell.onclick = () => iso.endsWith("02-16") || draw(form.day.value = iso);
  }}
}}
draw();
</script>"""


@pytest.fixture(autouse=True)
def little_patience(monkeypatch):
    monkeypatch.setattr(replay, "PATIENCE", 0.2)


async def play(door, needs, routine, **values):
    door.start_afresh()
    played = replay.Replay(door, needs, routine, {given.name: given.value for given in routine.inputs} | values)
    await played.open()
    await played.steps()


async def test_a_shown_day_and_quick_presses_of_plus_become_inputs_and_no_other_day_is_taken(site, needs):
    needs.person.otherwise = True
    async with open_door(Errand(task="", start=(start := site.page(CLASS))), needs) as door:
        await door.open(start)
        page = door.tabs.active.page
        async with showing(door, needs):
            await asyncio.sleep(0.5)
            await page.get_by_text("›").click()
            await page.get_by_text("fevereiro").wait_for()
            await page.get_by_text("15", exact=True).click()
            await page.get_by_text("+").dblclick()
            await page.locator("#count:text('3')").wait_for()
            await page.get_by_text("Pay now").click()
            await site.wait_for("/orders")
        routine = parse(from_run(needs.journal, "Class", "", start).routine.text().encode())
        assert [step.do for step in routine.steps] == ["pick_day", "count", "click"] and routine.format == 2
        assert [(each.name, each.value) for each in routine.inputs] == [("Day", f"{YEAR}-02-15"), ("Adults", "3")]
        assert not doubts(routine)

        await play(door, needs, routine, Day=f"{YEAR}-03-02", Adults="2")
        with pytest.raises(Stuck, match=r"does not offer .*16"):
            await play(door, needs, routine, Day=f"{YEAR}-02-16")
        with pytest.raises(Stuck, match=r"will not go to 5\. It stands at 4"):
            await play(door, needs, routine, Day=f"{YEAR}-01-20", Adults="5")
    assert [sent.form for sent in site.writes] == [
        {"day": f"{YEAR}-02-15", "adults": "3"},
        {"day": f"{YEAR}-03-02", "adults": "2"},
    ]


async def test_a_slot_under_its_date_keeps_its_hour_and_a_twin_option_its_group(site, needs):
    days = [date.today() + timedelta(ahead) for ahead in (3, 4, 5)]
    hours = [("09:00", "18:00"), ("18:00", "09:00", "12:00"), ("09:00",)]
    slot = "<label><input type=radio name=slot value='{0} {1}'> {1}</label>"
    listed = "".join(
        f"<h2>{day:%A %d %B}</h2><p>{' '.join(slot.format(day, hour) for hour in offered)}</p>"
        for day, offered in zip(days, hours, strict=True)
    )
    rooms = "<optgroup label=North><option value=n>Studio</optgroup><optgroup label=South><option value=s>Studio"
    start = site.page(
        f"<form method=post action=/orders>{listed}<label>Room <select name=room>{rooms}</select></label>{SEND}"
    )
    needs.person.otherwise = True
    async with door_at(start, needs) as door:
        await door.perform(Click(next(c.ref for c in await door.controls() if c.label == "18:00")))
        await fill(door, "Room", "South: Studio")
        await press(door, "Pay now")
        routine = from_run(needs.journal, "Class", "", start).routine
        await play(door, needs, routine, Day=str(days[1]))
        with pytest.raises(Stuck, match="does not offer “18:00” on"):
            await play(door, needs, routine, Day=str(days[2]))
    assert [sent.form for sent in site.writes] == [{"slot": f"{day} 18:00", "room": "s"} for day in days[:2]]


async def test_two_guests_equal_fields_under_a_date_keep_their_own_answers(site, needs):
    guest = f"<section><h2>Ticket</h2><p>3 May {YEAR} 19:00</p><p><label>Name <input name=guest{{}}></label></section>"
    start = site.page(f"<form method=post action=/orders>{guest.format(1)}{guest.format(2)}{SEND}")
    needs.person.otherwise = True
    async with door_at(start, needs) as door:
        for field, name in zip([c for c in await door.controls() if c.editable], ("Ana", "Rui"), strict=True):
            await door.perform(SetValue(field.ref, name), look=False)
        await press(door, "Pay now")
        routine = from_run(needs.journal, "Tickets", "", start).routine
        await play(door, needs, routine, **{"Name 2": "Inês"})
        site.page(f"<form method=post action=/orders>{guest.format(1)}{SEND}")
        with pytest.raises(Stuck, match="is not on the page"):
            await play(door, needs, routine)
    assert [sent.form for sent in site.writes[1:]] == [{"guest1": "Ana", "guest2": "Inês"}]
