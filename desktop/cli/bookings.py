"""`handrail bookings`: what stands at the sites."""

from pathlib import Path
from typing import Annotated

import typer

from desktop.bookings import booking_words, follow_ups
from desktop.bookings.booking import Booking
from desktop.bookings.bookings import Bookings
from desktop.bookings.calendar_file import calendar_file
from desktop.cli.follow import start
from desktop.cli.output import Json, fail, is_yes, show, table
from desktop.store.store import Store
from desktop.system.clock import local_now
from policies.messages import message, plural
from policies.replies import is_no

app = typer.Typer()
BookingId = Annotated[str, typer.Argument(metavar="BOOKING", help="Its id, from “handrail bookings”.")]


@app.callback(invoke_without_command=True)
def list_bookings(
    context: typer.Context,
    search: Annotated[str, typer.Option(metavar="WORDS", help="A business, a person or a reference.")] = "",
    json: Json = False,
) -> None:
    if context.invoked_subcommand is None:
        rows = [(facts if json else _in_words)(booking) for booking in _all(search)]
        headings = {"what": message("What"), "where": message("Where"), "when": message("When")}
        headings |= {"booking": message("Booking"), "price": message("Price"), "state": message("Status")}
        table(
            json,
            rows,
            message("No booking has those words in it.") if search else message("No bookings yet."),
            **headings,
        )


@app.command()
def calendar(file: Annotated[Path, typer.Argument(help="The .ics file to write.")], json: Json = False) -> None:
    """Write the bookings that have a date as one calendar file."""
    dated = [booking for booking in _all() if booking.starts]
    try:
        file.write_bytes(calendar_file(dated))
    except OSError as error:
        fail(message("“{name}” could not be written: {reason}.", name=str(file), reason=error.strerror or ""))
    words = plural(
        "{count} booking was written to {path}.", "{count} bookings were written to {path}.", len(dated), path=file
    )
    show(json, {"file": str(file), "bookings": len(dated)}, words)


@app.command()
def change(
    booking: BookingId, words: Annotated[str, typer.Argument(help="What should be different.")], json: Json = False
) -> None:
    """Start an errand that changes a booking."""
    store = Store()
    start(store, follow_ups.errand_to_change(_get(store, booking), words, store.settings().limits), json)


@app.command()
def cancel(
    booking: BookingId, words: Annotated[str, typer.Argument(help="Anything to add.")] = "", json: Json = False
) -> None:
    """Start an errand that cancels a booking."""
    store = Store()
    start(store, follow_ups.errand_to_cancel(_get(store, booking), words, store.settings().limits), json)


@app.command()
def done(booking: BookingId, json: Json = False) -> None:
    """Say that you have done what the site still needed."""
    store = Store()
    follow_ups.report_done(store, _get(store, booking).id)
    after = _get(store, booking)
    show(json, facts(after), booking_words.state(after))


@app.command()
def settle(
    booking: BookingId,
    answer: Annotated[str, typer.Argument(metavar="yes|no", help="Whether it went through.")],
    json: Json = False,
) -> None:
    """Say whether a booking, change or cancellation that is in doubt went through."""
    if not (is_yes(answer) or is_no(answer)):
        fail(message("Answer yes or no."), 2)
    store, went_through = Store(), is_yes(answer)
    follow_ups.settle(store, _get(store, booking).id, went_through)
    words = follow_ups.WENT_THROUGH if went_through else follow_ups.DID_NOT
    show(json, {"booking": booking, "went_through": went_through}, words)


def facts(booking: Booking) -> dict[str, object]:
    known, awaited = booking.facts, booking.awaited and booking.awaited.facts
    return {
        "booking": booking.id,
        "what": known.what,
        "where": booking.where,
        **known.model_dump(include={"site", "place", "when", "starts", "amount", "payment", "reference", "manage_url"}),
        "state": booking.state,
        "runs": booking.runs,
        "to_do": awaited and awaited.to_do,
        "requested": booking.requested
        and {"effect": booking.requested.effect, "starts": booking.requested.facts.starts},
        "in_doubt": booking.doubt is not None,
        "by_your_word": booking.latest.is_persons_word,
    }


def _in_words(booking: Booking) -> dict[str, object]:
    known = {"what": booking.facts.what, "where": booking.where, "when": booking_words.when(booking.facts)}
    state = " ".join(filter(None, (booking_words.state(booking), booking_words.requested(booking))))
    return {"booking": booking.id, **known, "price": booking_words.price(booking), "state": state}


def _all(sought: str = "") -> list[Booking]:
    bookings, now = Bookings(Store()), local_now()
    return [*bookings.ahead(now, sought), *bookings.behind(now, sought)]


def _get(store: Store, id: str) -> Booking:
    return Bookings(store).get(id) or fail(message("There is no such booking. “handrail bookings” lists them."), 2)
