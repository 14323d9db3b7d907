import asyncio

from browser.protocol.orders import Order, Shown
from desktop.runs.seat import Seat


async def test_an_order_is_taken_only_once_the_last_answer_was_fetched_and_only_once_for_its_key():
    seat, order = Seat(lambda: None), Order(actions=({"action": "screenshot"},), key="a")
    waiting = asyncio.create_task(seat.exchange(Shown(texts=("first",))))
    await seat.changed.wait()
    assert not seat.give(order)
    assert seat.fetch().texts == ("first",) and seat.give(order) and await waiting == order
    assert seat.fetch() is None and not seat.give(order.model_copy(update={"key": None}))
    waiting = asyncio.create_task(seat.exchange(Shown(texts=("second",))))
    await asyncio.sleep(0)
    assert seat.fetch().texts == ("second",) and not seat.give(order)
    assert seat.give(order.model_copy(update={"key": "b"})) and (await waiting).key == "b"
