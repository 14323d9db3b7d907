"""What the browser is fetching, as far as it is worth waiting for."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from playwright.async_api import BrowserContext, Error, Page, Request, Response

from browser.driver.request_waits import BODY, DATA_KINDS, RequestWaits, Sent
from browser.driver.unreachable import ABORTED, unreachable

OPENING = 30.0
SUBMITTING = 120.0
NEW_TAB = 3.0


@dataclass
class Flight:
    sent: Sent
    page: Page | None
    """None for a worker, and for a pop-up that has no page yet."""
    until: float
    opens_page: bool
    """A tab's own navigation, still unanswered. Scripts in that tab block until it is."""
    answered: bool = False


class Traffic:
    def __init__(self, context: BrowserContext, tell: Callable[[str], None]) -> None:
        self.changes = 0
        self._tell = tell
        self._patience = RequestWaits()
        self._flights: dict[Request, Flight] = {}
        self._expected: dict[object, float] = {}
        self._posted: set[Page] = set()
        self._stirred = asyncio.Event()
        context.on("request", self._started)
        context.on("response", self._answered)
        context.on("requestfinished", self._finished)
        context.on("requestfailed", self._failed)

    def acted(self) -> None:
        """An input is about to be made. Whatever is already under way is not its doing."""
        self._patience.acted(time.monotonic())
        self._flights = {request: flight for request, flight in self._flights.items() if flight.opens_page}

    def expect(self, what: object, seconds: float) -> None:
        """Something is known to be coming that no request shows."""
        self._expected[what] = time.monotonic() + seconds
        self.stir()

    def arrived(self, what: object) -> None:
        self._expected.pop(what, None)
        self.stir()

    def stir(self) -> None:
        self.changes += 1
        self._stirred.set()

    async def stirred(self, seconds: float) -> None:
        self._stirred.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._stirred.wait()

    def extend(self, seconds: float) -> None:
        """Time that a request spent waiting for the person is not the site's."""
        for flight in self._flights.values():
            flight.until += seconds

    def opening(self, page: Page) -> Flight | None:
        return next((flight for flight in self._flights.values() if flight.opens_page and flight.page is page), None)

    def posted(self, page: Page) -> bool:
        """Whether the page is the answer to a form, so that a reload would send the form again."""
        return page in self._posted

    def awaited(self, page: Page) -> list[Flight]:
        now = time.monotonic()
        return [flight for flight in self._flights.values() if flight.page in (page, None) and flight.until > now]

    def expecting(self) -> bool:
        now = time.monotonic()
        self._expected = {what: until for what, until in self._expected.items() if until > now}
        return bool(self._expected)

    def give_up(self, page: Page) -> bool:
        """Stops waiting for the page's requests. True if one of them was for data that has not come."""
        left = [self._flights.pop(request) for request, flight in list(self._flights.items()) if flight.page is page]
        late = [flight for flight in left if flight.sent.kind in DATA_KINDS and not flight.answered]
        for flight in late:
            if flight.until <= time.monotonic():
                self._patience.outlasted(flight.sent)
        return bool(late)

    def left(self, page: Page) -> None:
        """The page's document is gone, and the browser will say no more about its requests."""
        for request, flight in list(self._flights.items()):
            if flight.page is page and (page.is_closed() or flight.sent.kind != "document"):
                del self._flights[request]
        self.stir()

    def _started(self, request: Request) -> None:
        now, (page, top) = time.monotonic(), _place(request)
        sent = Sent(request.resource_type, request.method, request.url, request.post_data_buffer or b"")
        if top:
            earlier = request.redirected_from
            submits = request.method != "GET" or (earlier is not None and earlier.method != "GET")
            seconds = SUBMITTING if submits else OPENING
            self._expected.pop(page, None)
        elif sent.kind == "document" and sent.method != "GET":
            seconds = OPENING
        else:
            seconds = self._patience.seconds_for(sent, now)
        if seconds:
            self._flights[request] = Flight(sent, page, now + seconds, top)
            self.stir()

    def _answered(self, response: Response) -> None:
        if not (flight := self._flights.get(response.request)):
            return
        if flight.opens_page and flight.page is None:
            self.expect("tab", NEW_TAB)
        elif flight.opens_page and flight.page:
            (self._posted.discard if flight.sent.method == "GET" else self._posted.add)(flight.page)
        if flight.opens_page or flight.sent.kind in DATA_KINDS:
            flight.until = time.monotonic() + (NEW_TAB if flight.opens_page else BODY)
        flight.opens_page, flight.answered = False, True
        self.stir()

    def _finished(self, request: Request) -> None:
        if self._flights.pop(request, None):
            self.stir()

    def _failed(self, request: Request) -> None:
        if not (flight := self._flights.pop(request, None)):
            return
        if flight.opens_page and request.failure and request.failure != ABORTED:
            self._tell(unreachable(request.failure, request.url, request.method))
        if flight.sent.kind == "document" and flight.page is None:
            self._expected.pop("tab", None)
        self.stir()


def _place(request: Request) -> tuple[Page | None, bool]:
    """The request's page, and whether it navigates that page's main frame."""
    try:
        frame = request.frame
        return frame.page, request.is_navigation_request() and frame.parent_frame is None
    except Error:
        return None, request.is_navigation_request()
