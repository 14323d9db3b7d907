import pytest

from tests.support.kept_browser import IN_KEPT_BROWSER

pytestmark = IN_KEPT_BROWSER


async def test_it_gives_each_control_with_what_it_holds(eyes):
    await eyes.open("""<p><label>Name <input value=Ana required></label><p><label><input type=checkbox checked> Insurance</label>
        <p><label>Seat <select><option>Aisle<option selected>Window</select></label><p><button>Go on</button>""")
    assert (await eyes.short_list()).splitlines() == [
        'textbox "Name" holds "Ana" required',
        'checkbox "Insurance" ticked',
        'combobox "Seat" holds "Window" options: Aisle | Window',
        'button "Go on"',
    ]


async def test_it_holds_no_word_that_cannot_be_seen_and_no_secret(eyes):
    await eyes.open(
        """<button style='color:#fff;background:#fff;border:0'>walnut</button> <button aria-label=hazel>&nbsp;</button>
        <a href=/a style='position:absolute;left:-999px'>almond</a> <a href=/b style=font-size:1px>pecan</a>
        <p>Tickets <input type=number aria-label=cashew value=2> <input aria-label=peanut>
        <p><label>Note <input value=chestnut style=color:#fff></label><label>Password <input type=password value=acorn></label>
        <p><label>Code <input value=pistachio></label>
        <p style=position:relative><button>macadamia</button><b style='position:absolute;inset:0;background:#eee'></b>""",
        "pistachio",
    )
    listed = await eyes.short_list()
    assert '"Tickets" holds "2"' in listed and '"Note"' in listed and '"Password"' in listed
    nuts = "walnut hazel almond pecan cashew peanut chestnut acorn pistachio macadamia"
    assert [nut for nut in nuts.split() if nut in listed] == []


LOWER = "<p style=margin-top:1500px><label>Arrival <input></label><button>Book</button><a href=/terms>Terms</a><input hidden>"


@pytest.mark.parametrize(
    "page",
    [
        f"<button>Back</button>{LOWER}",
        f"<div style=height:400px;overflow:auto><button>Back</button>{LOWER}</div>",
        f'<iframe style=width:900px;height:2000px srcdoc="<button>Back</button>{LOWER}"></iframe>',
    ],
)
async def test_it_counts_what_lies_below(eyes, page):
    await eyes.open(page)
    below = ["Fields below this screen: 1.", "Buttons and links below this screen: 2."]
    assert (await eyes.short_list()).splitlines() == ['button "Back"', *below]


async def test_far_parts_are_counted_to_a_limit_and_a_far_field_shows_by_its_label(eyes):
    rows = "".join(f"<p><a href=/{n}>Town {n}</a>" for n in range(80))
    await eyes.open(
        "<label for=news>Newsletter</label><div style=position:absolute;left:-999px><input type=checkbox id=news></div>"
        f"<div style=margin-top:900px>{rows}<p><input></div>"
    )
    below = ["Fields below this screen: 1.", "Buttons and links below this screen: 50 or more."]
    assert (await eyes.short_list()).splitlines() == ['checkbox "Newsletter" not ticked', *below]


async def test_on_a_crowded_page_it_stays_short_and_keeps_the_form(eyes):
    await eyes.open(
        "".join(f"<a href=/{n}>Town {n}</a> " for n in range(200))
        + "<p><label>Day <input></label><button>Find</button>"
    )
    lines = (await eyes.short_list()).splitlines()
    assert lines[-3:] == ['textbox "Day"', 'button "Find"', "Not listed: 142 more on this screen."] and len(lines) == 61


async def test_a_calendar_lists_each_open_day_once_and_leaves_room_for_the_hours(eyes):
    days = "".join(
        f"<td style=cursor:pointer><a style='color:{'#ccc' if day < 4 else '#000'}'>{day}</a>" for day in range(1, 32)
    )
    hours = "".join(f"<li style=cursor:pointer>{hour}:00" for hour in range(9, 18))
    await eyes.open(f"<table><tr>{days}</table><ul>{hours}</ul><button disabled style=color:#000>Next</button>")
    labels = [*map(str, range(4, 32)), *(f"{hour}:00" for hour in range(9, 18))]
    assert (await eyes.short_list()).splitlines() == [
        *(f'clickable "{label}"' for label in labels),
        'button "Next" disabled',
    ]
