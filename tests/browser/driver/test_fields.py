import json
import time

import pytest

from browser.protocol import actions
from browser.protocol.failures import ActionError
from policies.geometry import Point
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.site import Response
from tests.support.visit import HEAD

pytestmark = IN_KEPT_BROWSER

ROOMS = "<label>Room <select id=room><option>Single<option>Double<option disabled>Suite</select></label>"
MONTHS = ("January", "February", "March", "April", "May", "June")


def late(answer, seconds):
    def respond(request):
        time.sleep(seconds)
        return Response(json.dumps(answer), content_type="application/json")

    return respond


def options(labels):
    return "".join(f"<option value={value}>{label}" for value, label in enumerate(labels))


async def test_a_native_list_is_set_and_a_wrong_option_changes_nothing(visit):
    await visit.open(ROOMS)
    assert "“Double”" in await visit.set("Room", "double")
    for wanted, words in (("Suite", "cannot be chosen"), ("Attic", "no such option")):
        with pytest.raises(ActionError, match=words):
            await visit.set("Room", wanted)
    assert await visit.state("room.value") == "Double"


async def test_a_native_list_opens_where_it_can_be_seen_and_clicked(visit):
    await visit.open(ROOMS)
    await visit.click("Room")
    await visit.do(actions.Click(await visit.spot("Double")))
    assert await visit.state("room.value") == "Double"


async def test_late_suggestions_are_in_the_picture_that_follows_the_typing(visit):
    visit.site.page(late(["Lisbon", "Lisburn"], 0.7), "/places")
    await visit.open("""<label>From <input id=from autocomplete=off></label><ul id=found></ul><script>
      let pause; from.oninput = () => { clearTimeout(pause); pause = setTimeout(async () => {
        const places = await (await fetch('/places?q=' + from.value)).json();
        found.innerHTML = places.map(place => `<li onclick="from.value = this.innerText">${place}`).join('') }, 500) }
      </script>""")
    await visit.click("From")
    assert "Lisburn" in (await visit.door.perform(actions.Type("Lis"))).view.reading.clear_text
    assert "now holds “Lisburn”" in await visit.click("Lisburn")
    assert await visit.state("from.value") == "Lisburn"


async def test_a_native_date_is_set_or_typed_and_an_ambiguous_one_is_refused(visit):
    await visit.open("<label>Arrival <input type=date id=a></label> <label>Leaving <input type=date id=b></label>")
    await visit.set("Arrival", "4 May 2027")
    await visit.type("Leaving", "2027-05-09")
    with pytest.raises(ActionError, match="Write it like"):
        await visit.set("Arrival", "04/05/2027")
    assert await visit.state("[a.value, b.value]") == ["2027-05-04", "2027-05-09"]


async def test_a_date_that_the_page_puts_back_is_reported(visit):
    await visit.open("""<label>Arrival <input type=date value=2027-05-01
      onchange="setTimeout(() => this.value = '2027-05-01', 200)"></label>""")
    assert "did not stick: the field holds “2027-05-01”" in await visit.set("Arrival", "2027-05-04")


async def test_three_lists_make_a_birth_date(visit):
    parts = {"Day": range(1, 32), "Month": MONTHS, "Year": range(2010, 1920, -1)}
    lists = (f"<select aria-label={name} id={name}>{options(labels)}</select>" for name, labels in parts.items())
    await visit.open(f"<fieldset><legend>Date of birth</legend>{''.join(lists)}</fieldset>")
    for name, value in {"Day": "04", "Month": "May", "Year": "1931"}.items():
        await visit.set(name, value)
    assert await visit.state("[Day, Month, Year].map(list => list.selectedOptions[0].label)") == ["4", "May", "1931"]


async def test_card_fields_in_frames_of_another_site_are_reached_and_never_quoted(visit):
    frames = ""
    for label, name in (("Card number", "cc-number"), ("Security code", "cc-csc")):
        address = visit.site.page(
            f"{HEAD}<label>{label} <input autocomplete={name}></label>", f"/{name}", "pay.localhost"
        )
        frames += f"<p><iframe src={address} width=500 height=80></iframe>"
    await visit.open(f"<h1>Payment</h1><div style='height:1200px'></div>{frames}")
    told = await visit.type("Card number", "4242424242424242") + await visit.set("Security code", "737")
    held = [await frame.input_value("input") for frame in visit.door.tabs.active.page.frames[1:]]
    assert held == ["4242424242424242", "737"]
    assert "4242" not in told + await visit.outline()
    assert "737" not in told + await visit.outline()


async def test_a_closed_shadow_root_hides_no_field(visit):
    await visit.open("""<div id=host></div><script>
      root = host.attachShadow({mode: 'closed'}); root.innerHTML = '<label>Name <input></label>'</script>""")
    assert "“Ana”" in await visit.type("Name", "Ana")
    assert await visit.state("root.querySelector('input').value") == "Ana"


async def test_a_native_slider_reports_the_step_it_snapped_to(visit):
    await visit.open("<label>Budget <input id=budget type=range max=100 step=10></label>")
    assert "did not stick" not in await visit.set("Budget", "70")
    assert "did not stick" in await visit.set("Budget", "33")
    assert await visit.state("budget.value") == "30"


async def test_a_list_that_scrolls_inside_the_page_is_reached_by_ref_and_by_wheel(visit):
    rows = "".join(f"<p><button onclick='picked = {n}'>Slot {n}</button>" for n in range(30))
    await visit.open(f"<div id=list style='height:300px;width:300px;overflow:auto'>{rows}</div>")
    await visit.click("Slot 27")
    assert await visit.state("picked") == 27
    seen = (await visit.door.perform(actions.Scroll(Point(200, 150), "up", 30))).view.reading.clear_text
    assert "Slot 0" in seen
    assert "Slot 27" not in seen


async def test_a_target_is_brought_out_from_under_sticky_banners(visit):
    await visit.open("""<div style="position:fixed;inset:0 0 auto;height:120px;background:#eee">Menu</div>
      <div style="position:fixed;inset:auto 0 0;height:450px;background:#ddd" onclick="hit = 'banner'">Cookies</div>
      <button style="margin:600px 0 1200px" onclick="hit = 'button'">Show times</button>""")
    await visit.click("Show times")
    assert await visit.state("hit") == "button"


async def test_a_target_that_stays_covered_is_not_clicked(visit):
    await visit.open("<button onclick='hit = 1'>Show times</button><script>hit = 0</script>")
    ref = await visit.ref("Show times")
    await visit.state("""document.body.insertAdjacentHTML('beforeend',
      '<div style="position:fixed;inset:0;background:#0008" onclick="hit = 2"></div>')""")
    with pytest.raises(ActionError, match="covers"):
        await visit.do(actions.Click(ref))
    assert await visit.state("hit") == 0


async def test_a_postcode_lookup_that_overwrites_a_field_is_reported(visit):
    visit.site.page(late("Rua Augusta", 0.4), "/postcode")
    await visit.open("""<p><label>Street <input id=street></label><p><label>Postcode
      <input onchange="fetch('/postcode').then(r => r.json()).then(found => street.value = found)"></label>""")
    await visit.set("Street", "Rua do Ouro 12")
    assert "it held “Rua do Ouro 12”, and now holds “Rua Augusta”" in await visit.set("Postcode", "1100-053")


async def test_a_code_is_typed_across_boxes_that_pass_the_focus_on(visit):
    box = "<input maxlength=1 size=2 oninput='this.nextElementSibling?.focus()'>"
    await visit.open(f"<p>Code</p><div>{box * 4}</div>")
    await visit.do(actions.Click((await visit.door.controls())[0].ref))
    assert "moved the focus on" in await visit.do(actions.Type("4821"))
    assert await visit.state("[...document.querySelectorAll('input')].map(box => box.value).join('')") == "4821"


async def test_a_ref_from_a_page_that_has_gone_is_refused(visit):
    await visit.open("<button>Show times</button>")
    ref = await visit.ref("Show times")
    await visit.open("<button>Show times</button>")
    with pytest.raises(ActionError, match="no such ref"):
        await visit.do(actions.Click(ref))


async def test_an_icon_that_swaps_its_picture_under_the_pointer_gets_the_click(visit):
    square = Response("<svg xmlns='http://www.w3.org/2000/svg' width='40' height='40'/>", content_type="image/svg+xml")
    visit.site.pages |= {"/idle.svg": square, "/hover.svg": lambda request: time.sleep(0.3) or square}
    await visit.open("""<style>span {content: url(/idle.svg)} span:hover {content: url(/hover.svg)}</style>
      <span onclick="hit = true"></span>""")
    await visit.do(actions.Click(Point(40, 40)))
    assert await visit.state("window.hit")


async def test_the_outline_says_how_a_field_is_filled_and_where_a_wordless_control_is(visit):
    await visit.open("""<h2>Flights</h2><input placeholder=From><p>Doors open at seven.</p><input placeholder=To>
      <label>Day <input placeholder=dd/mm readonly></label>
      <button style="position:fixed;left:380px;top:280px;width:40px;height:40px"></button>
      <p>Adults <span>-</span> 1 <span>+</span>""")
    outline = await visit.outline()
    assert 'textbox "From"' in outline
    assert 'textbox "To"' in outline
    assert 'textbox "Day" hint "dd/mm" (takes no typing: click it)' in outline
    assert 'clickable "+"' in outline
    assert "button at (400, 300)" in outline


async def test_twin_options_are_told_apart_by_their_groups(visit):
    days = "Saturday", "Sunday"
    native = "".join(f"<optgroup label={day}><option value={day}>10:00<option value={day}2>11:00" for day in days)
    drawn = "".join(
        f"<div role=group><b>{day}</b><div><p role=option>9:00<p role=option>9:30</div></div>" for day in days
    )
    await visit.open(
        f"<label>Times <select id=times multiple size=6>{native}</select></label><div role=listbox>{drawn}"
    )
    with pytest.raises(ActionError, match="Several groups"):
        await visit.set("Times", "10:00")
    await visit.set("Times", "Saturday 11:00, Sunday 10:00")
    assert await visit.state("[...times.selectedOptions].map(option => option.value)") == ["Saturday2", "Sunday"]
    listed = await visit.do(actions.ReadPage("interactive"))
    assert all(f'option "9:00" beside "{day}"' in listed for day in days)


async def test_letters_of_any_alphabet_arrive_as_keys(visit):
    await visit.open("""<label>Name <input id=guest onbeforeinput="return false" onkeyup="ups++"
      onkeydown="if ([...event.key].length == 1 && !event.ctrlKey) value += event.key"></label><script>ups = 0</script>""")
    await visit.type("Name", "Zoë Ж李𠮷")
    assert await visit.state("ups") == 7
    await visit.do(actions.Key("e\u0301 shift+ñ ctrl+ç"))
    assert await visit.state("guest.value") == "Zoë Ж李𠮷éÑ"


async def test_a_date_that_waits_for_return_is_typed_again_and_never_sent(visit):
    await visit.open("""<form onsubmit="sent = true; return false"><label>Arrival <input onblur="value = window.day ?? ''"
      onkeydown="if (event.key == 'Enter') { day = value; return false }"></label><button>Search</button></form>""")
    assert "press Return" in await visit.type("Arrival", "14/03/2031")
    await visit.do(actions.Key("Return"))
    assert await visit.state("[window.day, window.sent]") == ["14/03/2031", None]


async def test_a_country_code_is_neither_lost_nor_doubled(visit):
    await visit.open("""<p><label>Offered <input id=a value="+351 "></label>
      <p><label>Fixed <input id=b type=tel value=+35122
        oninput="value = defaultValue = value.startsWith('+351') ? value : defaultValue"></label>
      <p><label for=c>Listed</label> <select><option>Portugal (+351)</select> <input id=c type=tel>""")
    for label, number in {"Offered": "912345678", "Fixed": "+351912345678", "Listed": "+351912345678"}.items():
        assert "now holds “+351" in await visit.set(label, number, "textbox")
    assert await visit.state("[a.value, b.value, c.value]") == ["+351912345678", "+351912345678", "912345678"]
