"""Where an assistant's orders wait for its run, and the run's answers for the assistant."""

import asyncio
from collections.abc import Callable

from browser.protocol.failures import LimitError
from browser.protocol.orders import Order, Shown
from policies.messages import message

LEFT = message("Your assistant has left the errand unfinished. You can ask it to go on.")
GONE_SECONDS, ARRIVING_SECONDS, SILENT_SECONDS = 5, 60, 15 * 60
NOT_MADE = "That call was not carried out, since it repeats one or came before the last was answered. That one gave:"


class Seat:
    """`leave` ends the run, and is called once no client has been connected for a while."""

    def __init__(self, leave: Callable[[], None]) -> None:
        self._leave, self._orders = leave, asyncio.Queue[Order]()
        self.keys: set[str] = set()
        self._clients: set[object] = set()
        self._answer: Shown | None = None
        self._is_fetched = False
        self._leaving: asyncio.TimerHandle | None = None
        self._came, self.changed = asyncio.Event(), asyncio.Event()

    def join(self, client: object) -> None:
        self._clients.add(client)
        self._came.set()
        self._leave_in(None)

    def part(self, client: object) -> None:
        if self._clients == {client}:
            self._leave_in(GONE_SECONDS)
        self._clients.discard(client)

    def give(self, order: Order) -> bool:
        """False if it is not carried out. A client that repeats a call has not seen what the first one did."""
        if not (order.actions or order.report):
            return True
        if not self._is_fetched or order.key in self.keys:
            return False
        self.keys |= {order.key} if order.key else set()
        self._answer, self._is_fetched = None, False
        self._orders.put_nowait(order)
        return True

    def fetch(self) -> Shown | None:
        self._is_fetched = self._answer is not None
        return self._answer

    async def wait_for_a_client(self) -> None:
        if not self._clients:
            self._leave_in(ARRIVING_SECONDS)
        await self._came.wait()

    async def exchange(self, answer: Shown) -> Order:
        """Gives the answer to the last order, and waits for the next."""
        self._answer = answer
        self.changed.set()
        try:
            return await asyncio.wait_for(self._orders.get(), SILENT_SECONDS)
        except TimeoutError:
            raise LimitError(LEFT) from None

    def _leave_in(self, seconds: float | None) -> None:
        if self._leaving:
            self._leaving.cancel()
        self._leaving = asyncio.get_running_loop().call_later(seconds, self._leave) if seconds else None
