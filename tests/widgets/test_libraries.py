"""The widget libraries that real sites are built from. Each check ends at the library's own state."""

import pytest

from browser.protocol import actions
from browser.protocol.failures import ActionError
from policies.geometry import Point
from tests.support.kept_browser import IN_KEPT_BROWSER

pytestmark = IN_KEPT_BROWSER

CITIES = "<label for=city>City</label> <select id=city><option>Lisbon<option>Porto<option>Faro</select>"
DAY = "<label>Arrival <input id=day></label>"
MASKS = """<p><label>Phone <input id=phone data-mask="(000) 000-0000" data-shown></label>
<p><label>Born <input id=born data-mask="00/00/0000"></label>"""
PHONES = """<p><label for=apart>Apart</label> <input id=apart type=tel>
<p><label for=whole>Whole</label> <input id=whole type=tel>"""
LAST_SECTION = "document.querySelector('[aria-label=Year]').focus()"
SHOELACE = """<form style="width:400px"
  onsubmit="event.preventDefault(); sent = Object.fromEntries(new FormData(this))">
<sl-input name=name label="Name"></sl-input><br>
<sl-select name=room label="Room"><sl-option value=s>Single</sl-option><sl-option value=d>Double</sl-option></sl-select>
<br><sl-checkbox name=cot>Cot</sl-checkbox><br><br><sl-button type=submit>Search</sl-button></form>"""


@pytest.mark.parametrize("framework", ["react-form", "vue-form"])
async def test_values_reach_a_frameworks_state(visit, widget, framework):
    await widget(framework)
    for label, value in {"Room": "Double", "Name": "Ana Lima", "Arrival": "2027-05-04", "Cot": True}.items():
        assert "did not stick" not in await visit.set(label, value)
    state = await visit.state("({...state})")
    assert state.items() >= {"room": "Double", "name": "Ana Lima", "day": "2027-05-04", "cot": True}.items()


async def test_a_value_that_react_throws_out_is_reported(visit, widget):
    await widget("react-form")
    assert "did not stick as entered: the field holds “42”" in await visit.set("Voucher", "AB42")


async def test_select2_is_searched_and_picked_from(visit, widget):
    await widget("select2", CITIES)
    await visit.do(actions.Click(await visit.spot("Lisbon")))
    await visit.do(actions.Type("far"))
    await visit.click("Faro", "option")
    assert await visit.state("city.value") == "Faro"


async def test_select2_is_set_in_one_step(visit, widget):
    await widget("select2", CITIES)
    assert "Porto" in await visit.set("City", "Porto")
    assert await visit.state("city.value") == "Porto"
    assert "Porto" in await visit.text()


async def test_react_select_is_opened_and_picked_from(visit, widget):
    await widget("react-select")
    await visit.click("City")
    await visit.click("Porto", "option")
    assert await visit.state("window.chosen") == "porto"
    assert "Porto" in await visit.outline()


async def test_setting_react_select_says_that_a_pick_is_still_needed(visit, widget):
    await widget("react-select")
    assert "pick one" in await visit.set("City", "Faro")
    await visit.click("Faro", "option")
    assert await visit.state("window.chosen") == "faro"


async def test_a_click_only_calendar_says_so_and_is_clicked_through(visit, widget):
    await widget("flatpickr", DAY)
    with pytest.raises(ActionError, match="Click it"):
        await visit.set("Arrival", "2027-05-14")
    await visit.click("Arrival")
    await visit.set("Month", "May")
    await visit.do(actions.Click(await visit.spot("14")))
    assert await visit.state("day.value") == "2027-05-14"


async def test_a_mask_formats_what_is_set_or_typed(visit, widget):
    await widget("imask", MASKS)
    assert "“(415) 555-0134”, in the page's own format" in await visit.set("Phone", "4155550134")
    assert "“04/05/1990”" in await visit.type("Born", "04051990")
    await visit.set("Phone", "212 555 0188")
    assert await visit.state("[phone.value, born.value]") == ["(212) 555-0188", "04/05/1990"]


async def test_what_a_mask_cuts_off_or_leaves_open_is_reported(visit, widget):
    await widget("imask", MASKS)
    assert "did not stick" in await visit.set("Phone", "+1 415 555 0134")
    assert "did not stick" in await visit.set("Born", "4 May 1990")


async def test_web_components_are_named_filled_and_sent(visit, widget):
    await widget("shoelace", SHOELACE)
    await visit.set("Name", "Ana")
    await visit.click("Room", "combobox")
    await visit.click("Double", "option")
    await visit.set("Cot", True)
    await visit.click("Search")
    assert await visit.state("window.sent") == {"name": "Ana", "room": "d", "cot": "on"}


async def test_a_rich_text_box_is_replaced_and_added_to(visit, widget):
    await widget("quill", "<p>Message</p><div id=app style='height:200px'>Old words</div>")
    [box] = [control for control in await visit.door.controls() if control.role == "textbox"]
    assert "did not stick" not in await visit.do(actions.SetValue(box.ref, "Dear Sir,\nA table, please."))
    await visit.do(actions.Type("\nAna"))
    assert await visit.state("editor.getText()") == "Dear Sir,\nA table, please.\nAna\n"


async def test_a_slider_is_set_by_number_and_by_dragging(visit, widget):
    await widget("slider")
    [handle] = [control for control in await visit.door.controls() if control.role == "slider"]
    await visit.do(actions.Drag(start := handle.box.centre, Point(start.x + 120, start.y)))
    assert await visit.state("slider.get(true)") == 50
    assert "“85”" in await visit.do(actions.SetValue(handle.ref, "85"))
    assert await visit.state("slider.get(true)") == 85
    assert "did not stick" in await visit.do(actions.SetValue(handle.ref, "62"))


@pytest.mark.parametrize("kind", ["data-native", "data-pointer"])
async def test_a_list_is_reordered_by_dragging(visit, widget, kind):
    await widget("sortable", f"<ul {kind} style='line-height:50px'><li>Soup<li>Fish<li>Cake</ul>")
    start, end = await visit.spot("Soup"), await visit.spot("Cake")
    await visit.do(actions.Drag(start, Point(end.x, end.y + 10)))
    assert (await visit.text()).split() == ["Fish", "Cake", "Soup"]


async def test_ant_design_takes_a_typed_date_with_no_enter(visit, widget):
    await widget("antd")
    await visit.state("document.querySelector('input').focus()")
    assert "now holds “4/3/31 9:30”" in await visit.do(actions.Type("4/3/31 9:30"))
    assert await visit.state("state") == {"sent": 0, "day": "2031-03-04 09:30"}


async def test_a_date_in_sections_is_one_field_of_its_form(visit, widget):
    await widget("mui", "<form method=post action=/orders><div id=app></div><p>Total €9.00</p><button>Pay now</button>")
    assert "“29 February 1992”" in await visit.set("Born", "1992-02-29")
    assert visit.needs.journal.state.last_acted.value == "29 February 1992"
    assert await visit.state("born") == "1992-02-29"
    await visit.state(LAST_SECTION)
    assert "the day is 4 May 1990" in await visit.do(actions.Type("04/05/1990"))
    assert await visit.state("born") == "1990-05-04"
    await visit.state(LAST_SECTION)
    await visit.do(actions.Key("Return"))
    assert [deal.label for deal in visit.person.deals] == ["Pay now"]


async def test_a_phone_widget_gets_its_country_once(visit, widget):
    await widget("phone", PHONES)
    assert "now holds “+44 7400" in await visit.type("Apart", "+447400123456")
    assert "now holds “+351 912 345 678”" in await visit.set("Whole", "+351912345678")
    assert await visit.state("phones.map(phone => phone.getNumber())") == ["+447400123456", "+351912345678"]
