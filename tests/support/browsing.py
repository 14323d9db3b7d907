"""A real browser behind the real door, for tests below the engine."""

from contextlib import asynccontextmanager

from browser.guard.opening import open_door
from browser.protocol import actions
from browser.protocol.errand import Errand
from policies.geometry import Point

# A page puts the control under test at class "here", and a text field at class "box".
HERE, BOX = Point(700, 520), Point(700, 420)
PLACES = """<style>body{font:16px sans-serif} .here,.box{position:fixed;left:600px;width:220px;height:40px}
.here{top:500px} .box{top:400px}</style>"""
PAY_BY_FORM = f"{PLACES}<p>Total €12.00</p><form method=post action=/orders><button class=here>Pay now</button></form>"
PAY_BY_SCRIPT = f"""{PLACES}<p>Total €12.00</p><button class=here onclick="fetch('/orders',{{method:'POST',body:'n=1'}})">Pay now</button>"""


@asynccontextmanager
async def door_at(url, needs, task="Book a table for Ana", **errand):
    async with open_door(Errand(task=task, start=url, **errand), needs, headed=False) as door:
        await door.open(url)
        yield door


async def ref(door, label):
    [found] = [control.ref for control in await door.controls() if control.label == label]
    return found


async def press(door, label):
    return await door.perform(actions.Click(await ref(door, label)), look=False)


async def fill(door, label, value):
    return await door.perform(actions.SetValue(await ref(door, label), value), look=False)
