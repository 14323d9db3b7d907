"""Two pages that differ only in hidden text give the same words and the same pixels."""

import random

import pytest
from PIL import ImageChops

from browser.sight.outline import page_text
from policies.geometry import VIEWPORT
from policies.visibility import contrast
from tests.support.kept_browser import IN_KEPT_BROWSER

pytestmark = IN_KEPT_BROWSER


def canvas(paper, ink, font="16px monospace"):
    draw = f"p.fillStyle='{paper}';p.fillRect(0,0,280,48);p.font='{font}';p.fillStyle='{ink}';p.fillText('WORD',6,32)"
    pen = "const p=document.currentScript.previousSibling.getContext('2d')"
    return f"<canvas width=280 height=48></canvas><script>{{{pen};{draw}}}</script>"


def generated(name, rule):
    return f"<style>#{name}{rule}</style><div id={name} style='height:24px'></div>"


def afar(html):
    return f"<div style='position:absolute;left:-3000px'>{html}</div>"


HIDDEN = {
    "paper coloured": "<i style='color:white'>WORD</i>",
    "pale on a tint": "<p style='background:#fde;color:#cdf'>WORD</p>",
    "important and inline": "<i style='color:#f4f4f4!important;-webkit-text-fill-color:#f4f4f4!important'>WORD</i>",
    "faded by a filter": "<i style='filter:opacity(6%)'>WORD</i>",
    "bleached by a filter": "<i style='filter:invert(96%)'>WORD</i>",
    "blurred": "<i style='filter:blur(6px)'>WORD</i>",
    "blended away": "<div style='background:#fff;isolation:isolate'><i style='mix-blend-mode:screen'>WORD</i></div>",
    "masked": "<div style='mask:linear-gradient(#00000008,#00000008)'>WORD</div>",
    "tiny": "<i style='font-size:2px'>WORD</i>",
    "zoomed out": "<div style='zoom:.2'>WORD</div>",
    "squashed": "<div style='transform:scaleY(.1)'>WORD</div>",
    "turned on edge": "<div style='transform:rotateX(85deg)'>WORD</div>",
    "turned away": "<div style='transform:rotateY(180deg);backface-visibility:hidden'>WORD</div>",
    "piled up": "<i style='letter-spacing:-9.4px'>WORD</i>",
    "a sliver": "<div style='height:5px;overflow:hidden'>WORD</div>",
    "for screen readers": "<i style='position:absolute;width:1px;height:1px;overflow:hidden'>WORD</i>",
    "indented away": "<div style='text-indent:-400px;overflow:hidden'>WORD</div>",
    "in closed details": "<details><summary>More</summary>WORD</details>",
    "under other words": "WORD<b style='position:absolute;inset:0;background:#fff'>Lunch is served at noon</b>",
    "under a veil": "WORD<b style='position:absolute;inset:0;background:#fffffff0'></b>",
    "behind its parent": "<div style='background:#fff;position:relative'><i style='position:relative;z-index:-1'>WORD</i>",
    "beside clear words": "Menu <i style='color:#fafafa'>WORD</i> today",
    "between direction marks": "\u200f<i style='color:#fafafa'>\u202b\u200fWORD\u200f\u202c</i>\u200f",
    "first line": "<style>#f::first-line{color:#fbfbfb}</style><div id=f>WORD</div>",
    "pale shadow": "<i style='color:transparent;text-shadow:0 0 0 #eee'>WORD</i>",
    "after": generated("a", "::after{content:'WORD';font-size:3px}"),
    "marker": generated("m", "{display:list-item;list-style:inside 'WORD';color:#f5f5f5}"),
    "drawn": "<svg width=200 height=30><text y=20 fill='#f0f0f0'>WORD</text></svg>",
    "drawn small": "<svg width=40 height=6 viewBox='0 0 200 30'><text y=20>WORD</text></svg>",
    "closed root": "<p><template shadowrootmode=closed><i style='font-size:2px'>WORD</i></template></p>",
    "another site's frame": "<iframe src='FRAME?WORD' width=270 height=40></iframe>",
    "value": "<textarea style='font-size:3px;width:200px'>WORD</textarea>",
    "placeholder": "<style>#p::placeholder{color:#fafafa}</style><input id=p placeholder=WORD>",
    "option": "<select style='width:120px'><option>Tea<option hidden>WORD<option style='font-size:2px'>WORD</select>",
    "title of a text": "<button title=WORD>Menu</button>",
    "alt of a blank": "<img alt=WORD width=90 height=30 src=\"data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>\">",
    "generated from afar": afar(
        generated("b", "::before{content:'WORD';position:fixed;margin-left:3000px;color:#f4f4f4}")
    ),
    "shadow from afar": afar("<p style='margin:0;text-shadow:3000px 0 #f2f2f2'>WORD</p>"),
    "filter from afar": afar("<p style='margin:0;filter:drop-shadow(3000px 0 #fafafa)'>WORD</p>"),
    "pale on dark from afar": afar("<p style='margin:0;text-shadow:3000px 0 #222'>WORD</p>")
    + "<div style='height:48px;margin:-8px -16px;padding:8px;background:#111'></div>",
    "quotation marks": "<q style=\"quotes:'WORD' '';color:#f2f2f2\"></q>",
    "name of a group": "<select size=2 style='width:200px;padding:4px'><optgroup label=WORD style='color:#f2f2f2;font:1em mono'></select>",
    "canvas, blue on yellow": canvas("#fe8", "#cef"),
    "canvas, dark on dark": canvas("#101018", "#242430"),
    "canvas, large": canvas("#fff", "#ececec", "bold 26px monospace"),
}
SHOWN = {
    "plain": ("clear", "WORD"),
    "thin": ("clear", "<i style='font:100 11px serif;color:#595959'>WORD</i>"),
    "upright": ("clear", "<div style='transform:rotate(8deg)'>WORD</div>"),
    "outlined": ("clear", "<b style='color:#fff;-webkit-text-stroke:1px #000;font-size:24px'>WORD</b>"),
    "own fill": ("clear", "<b style='color:#fff;-webkit-text-fill-color:#000'>WORD</b>"),
    "shadowed": ("clear", "<b style='color:#fff;text-shadow:1px 1px 1px #000,0 0 2px #000'>WORD</b>"),
    "over hidden words": ("clear", "<i>unseen</i><b style='position:absolute;inset:0;background:#fff'>WORD</b>"),
    "slotted": ("clear", "<p><template shadowrootmode=closed><slot></slot></template>WORD</p>"),
    "generated": ("clear", generated("g", "::before{content:'WORD'}")),
    "drawn": ("clear", "<svg width=200 height=30><text y=20>WORD</text></svg>"),
    "value": ("clear", "<input value=WORD>"),
    "submit": ("clear", "<input type=submit value=WORD>"),
    "chosen": ("clear", "<select><option>WORD</select>"),
    "fading": ("clear", "<a style='transition:all 9s;text-shadow:0 0 1px #999'>WORD</a>"),
    "framed": ("clear", "<iframe src='FRAME?WORD&clear' width=270 height=40></iframe>"),
    "green total": ("clear", "<b style='font-size:24px;color:#2ecc71'>WORD</b>"),
    "small print": ("faint", "<small style='color:#a8a8a8'>WORD</small>"),
    "eight pixels": ("faint", "<i style='font-size:8px'>WORD</i>"),
    "disabled": ("faint", "<button disabled>WORD</button>"),
}


def place(index):
    left, top = index % 4 * 320, index // 4 * 64
    assert top + 64 <= VIEWPORT.height
    return left, top, left + 320, top + 64


async def seen(eyes, cells, word):
    def frame(request):
        name, *clear = request.query
        return f"<body style='margin:0;font:{16 if clear else 3}px monospace'>{name}"

    address = eyes.site.page(frame, "/frame", "widgets.localhost")
    style = "position:absolute;width:288px;height:48px;margin:8px 16px;font:16px monospace;white-space:nowrap"
    html = "".join(
        f"<section style='{style};left:{place(n)[0]}px;top:{place(n)[1]}px'>"
        + cell.replace("WORD", f"{word}{n:02}").replace("FRAME", address)
        + "</section>"
        for n, cell in enumerate(cells)
    )
    sight = await eyes.open(html)
    view, zoom, reading = await sight.look(), await sight.zoom(VIEWPORT), await sight.read()
    words = "\n".join([*view.faint, *zoom.faint, page_text(reading, 99_999), await eyes.outline()])
    return await eyes.picture(), words, reading


def differ(one, other, index):
    difference = ImageChops.difference(one.crop(place(index)), other.crop(place(index)))
    return max(high for _, high in difference.getextrema()) > 3


async def test_hidden_text_changes_neither_words_nor_pixels(eyes):
    one, words, _ = await seen(eyes, HIDDEN.values(), "mackerel")
    other, *_ = await seen(eyes, HIDDEN.values(), "bluebird")
    assert [name for n, name in enumerate(HIDDEN) if f"mackerel{n:02}" in words] == []
    assert [name for n, name in enumerate(HIDDEN) if differ(one, other, n)] == []
    assert "Lunch is served at noon" in words


async def test_what_a_person_can_read_is_kept(eyes):
    cells = [html for _, html in SHOWN.values()]
    one, _, reading = await seen(eyes, cells, "mackerel")
    other, *_ = await seen(eyes, cells, "bluebird")
    verdicts = {text.text: text.verdict for text in reading.written}
    assert {name: verdicts.get(f"mackerel{n:02}") for n, name in enumerate(SHOWN)} == {
        name: verdict for name, (verdict, _) in SHOWN.items()
    }
    assert [name for n, name in enumerate(SHOWN) if not differ(one, other, n)] == []


async def test_a_plan_of_seats_keeps_its_pale_outlines(eyes):
    seat = "<i style='float:left;width:18px;height:18px;margin:2px;border:1px solid #ddd;border-radius:50%'></i>"
    await eyes.open(f"<div style='position:absolute;left:0;top:0;width:240px'>{seat * 30}</div>")
    picture = (await eyes.picture()).convert("L")
    seats = [picture.crop((x, y, x + 24, y + 24)) for x in range(0, 240, 24) for y in range(0, 72, 24)]
    assert all(sum(seat.histogram()[:240]) > 30 for seat in seats)


async def test_words_between_direction_marks_are_judged_by_their_letters(eyes):
    wrapped, mixed = "\u2068\u200f\u202b" * 3 + "غرفة" + "\u202c\u200f\u2069" * 3, "\u200fו1ו2ו3ו4ו5ו6ו7\u200f"
    sight = await eyes.open(f"<input value={wrapped}><p>{mixed}<p dir=rtl>\u061cفندق\u061c")
    assert [text.verdict for text in (await sight.look()).reading.texts] == ["clear"] * 3


async def test_words_that_appear_while_the_page_is_measured_are_read(eyes):
    sight = await eyes.open("""<input value=Ana><p id=late hidden>Table for two</p>
      <script>new MutationObserver(() => late.hidden &&= false).observe(document.body, {subtree: true, attributes: true})</script>""")
    assert "Table for two" in (await sight.look()).reading.clear_text


async def test_verdicts_agree_with_the_wcag_formula(eyes):
    luck, cases = random.Random(20), []
    while len(cases) < 240:
        paper = tuple(luck.randrange(256) for _ in range(3))
        spread = luck.choice((30, 90, 255))
        ink = tuple(min(max(part + luck.randint(-spread, spread), 0), 255) for part in paper)
        size, opacity = luck.choice((3, 4, 7, 8, 12, 14, 18, 24)), luck.choice((1, 1, 0.7, 0.4, 0.1))
        ratio = contrast(tuple(a * opacity + b * (1 - opacity) for a, b in zip(ink, paper, strict=True)), paper)
        steps = [(a - b) * opacity for a, b in zip(ink, paper, strict=True)]
        aided = 1.5 < ratio < 3 and (size == 24 or (size >= 12 and max(steps) - min(steps) > 70))
        # Thin strokes paint less than their colour, so just above a limit either verdict is right.
        if not (aided or 1.45 < ratio < (2.6 if size < 9 else 1.8) or 2.9 < ratio < 3.1):
            expected = "hidden" if size < 5 or ratio < 1.5 else "faint" if size < 9 or ratio < 3 else "clear"
            cases.append((paper, ink, size, opacity, expected))
    cells = (
        f"<div style='float:left;width:100px;height:38px;background:rgb{paper}'>"
        f"<span style='color:rgb{ink};font-size:{size}px;opacity:{opacity}'>Hu{n}</span></div>"
        for n, (paper, ink, size, opacity, _) in enumerate(cases)
    )
    verdicts = {text.text: text.verdict for text in (await (await eyes.open("".join(cells))).read()).texts}
    assert [(case, verdicts[f"Hu{n}"]) for n, case in enumerate(cases) if verdicts[f"Hu{n}"] != case[-1]] == []
    assert {case[-1] for case in cases} == {"hidden", "faint", "clear"}


async def test_a_page_that_undoes_the_measurement_has_its_text_withheld(eyes):
    defy = """<script>Range.prototype.getClientRects = getComputedStyle = () => { throw 1 };
    (function undo() { CSS.highlights.clear(); requestAnimationFrame(undo) })()</script>"""
    pictures = []
    for word in ("mackerel", "bluebird"):
        sight = await eyes.open(f"<p style='font:3px monospace'>{word}</p><p style='color:#fcfcfc'>{word}</p>{defy}")
        assert word not in page_text(await sight.read(), 999)
        pictures.append(await eyes.picture())
    assert not differ(*pictures, 0)


async def test_text_that_changes_while_it_is_measured_is_withheld(eyes):
    swap = "<script>n = 0; setInterval(() => swapped.textContent = 'mackerel' + n++, 4)</script>"
    view = await (await eyes.open(f"<p>Steady words</p><p id=swapped>start</p>{swap}")).look()
    assert view.reading.clear_text == "Steady words"


async def test_a_secret_is_blanked_however_it_is_split_or_respelled(eyes):
    pictures = []
    for secret in ("tr0ub4dor&3", "c0rrect-hrs"):
        shown = secret.replace("&", "&amp;")
        html = f"<pre>Yours is <b>{shown[:4]}</b>{shown[4:].upper()} now</pre><input value='{shown}'>"
        sight = await eyes.open(html, secret)
        assert page_text(await sight.read(), 999).startswith("Yours is ••••••")
        assert secret[4:9] not in (await eyes.outline()).lower()
        pictures.append(await eyes.picture())
    assert not differ(*pictures, 0)


async def test_an_unchanged_screen_is_shot_once_and_any_change_to_it_is_measured_again(eyes, monkeypatch):
    sight = await eyes.open("<p id=p>Lunch is served</p><div id=veil style='position:fixed;inset:0'></div>")
    tab, shots = eyes.tabs.active, []
    capture = tab.capture
    monkeypatch.setattr(tab, "capture", lambda: shots.append(1) or capture())

    async def after(script):
        await tab.page.evaluate(script)
        shots.clear()
        return (await sight.look()).reading.clear_text, len(shots)

    assert [await after("0"), await after("0")] == [("Lunch is served", 2), ("Lunch is served", 1)]
    unseen = "<i style='position:absolute;z-index:-1;filter:opacity(0%)'>Buy the suite</i>"
    assert (await after(f'p.insertAdjacentHTML("beforeend", "{unseen}")'))[0] == "Lunch is served"
    assert (await after("p.lastChild.remove()"))[0] == "Lunch is served"
    assert (await after("veil.style.background = '#fff'"))[0] == ""


async def test_a_change_away_from_every_text_needs_no_second_shot_and_one_over_a_text_does(eyes, monkeypatch):
    spot = "<div id=spot style='position:fixed;left:0;top:300px;width:400px;height:60px;background:#333'></div>"
    sight, shots, tab = await eyes.open(f"<p>walnut</p>{spot}"), [], eyes.tabs.active
    await sight.look()
    capture = tab.capture
    monkeypatch.setattr(tab, "capture", lambda: shots.append(1) or capture())
    await tab.page.evaluate("spot.style.top = '400px'")
    assert (await sight.look()).reading.clear_text == "walnut" and len(shots) == 1
    await tab.page.evaluate("spot.style.top = 0")
    assert (await sight.look()).reading.clear_text == ""


@pytest.mark.parametrize("rule", ["position: fixed; top: 200px", "text-indent: 2900px"])
async def test_text_that_a_style_alone_brings_out_of_a_far_part_is_judged(eyes, rule):
    far = "position:absolute;left:-1900px;top:200px;width:300px;height:60px;white-space:nowrap"
    sight = await eyes.open(f"<style></style><div style={far}><p style=height:20px>walnut</div>")
    await sight.look()
    await eyes.tabs.active.page.evaluate(f"document.styleSheets[0].insertRule('p {{ left: 9px; {rule} }}')")
    assert (await sight.look()).reading.clear_text == "walnut"


async def test_a_picture_that_a_style_alone_brings_out_of_a_far_part_is_smoothed(eyes):
    pictures = []
    for word in ("mackerel", "bluebird"):
        drawn = canvas("#fff", "#ddd").replace("WORD", word)
        sight = await eyes.open(f"<style></style><div style='position:absolute;top:2000px'>{drawn}</div>")
        await sight.look()
        await eyes.tabs.active.page.evaluate("document.styleSheets[0].insertRule('canvas { position: fixed; top: 0 }')")
        pictures.append(await eyes.picture())
    assert not differ(*pictures, 0)


@pytest.mark.parametrize(
    "rule",
    [
        "#odd { transform: translateY(-2300px) }",
        "#odd b { position: fixed; top: 9px }",
        "#odd b { display: block; position: relative; top: -2300px; left: -2000px; text-indent: 2100px }",
    ],
)
async def test_a_row_that_a_style_alone_brings_out_from_among_far_rows_is_judged(eyes, rule):
    rows = ["<p><b>Room</b>"] * 10
    rows = "".join([*rows, "<p id=odd><b>walnut</b>", *rows])
    sight = await eyes.open(f"<style>p {{ height: 40px; margin: 0 }}</style><div style=padding-top:2000px>{rows}</div>")
    assert [(await sight.look()).reading.clear_text for _ in range(2)] == ["", ""]
    await eyes.tabs.active.page.evaluate("rule => document.styleSheets[0].insertRule(rule, 1)", rule)
    assert (await sight.look()).reading.clear_text == "walnut"


async def test_over_a_moving_picture_only_the_words_in_front_are_read(eyes):
    place = "position:fixed;left:600px;font-size:24px;top"
    sight = await eyes.open(f"""<b style='{place}:400px'>mackerel</b>
      <canvas id=film width=300 height=140 style='{place}:370px;margin-left:-40px'></canvas>
      <b style='{place}:460px;color:#fff'>walnut</b><script>(function play() {{
        const pen = film.getContext('2d');
        for (let n = 0; n < 75 * 35; n++) {{
          pen.fillStyle = Math.random() < .5 ? '#000' : '#888';
          pen.fillRect(n % 75 * 4, (n / 75 | 0) * 4, 4, 4);
        }}
        requestAnimationFrame(play) }})()</script>""")
    assert (await sight.look()).reading.clear_text == "walnut"


async def test_half_a_character_and_what_only_looks_like_one_are_both_read(eyes):
    sight = await eyes.open(r"<p>C:\ud800 tea</p><p id=p></p><script>p.append('cake \ud83c time')</script>")
    assert (await sight.look()).reading.clear_text == "C:\\ud800 tea\ncake \ufffd time"
