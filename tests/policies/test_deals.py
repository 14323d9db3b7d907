"""What a deal says of a page, and when two deals are the same."""

import pytest

from policies.answers import entry_of, listed, names_a_field, pick_of
from policies.comparison import alike, changes, only_confirms
from policies.controls import Control
from policies.deal import Deal, Entry
from policies.excerpt import Line, Rings, excerpt_of
from policies.grants import remembered
from tests.support.deals import deal_of

ROOM = "#Sea view room|Date: 3 May 2027|Total €120.00"


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("Subtotal\t€20.00|VAT\t€4.60|Total\t€24.60", "€24.60"),
        ("Gesamtbetrag|49,90 €", "49,90 €"),
        ("Total (incl. €3.00 VAT)\t€18.00", "€18.00"),
        ("Ticket €10.00|Booking fee €2.00|Total €12.00|Includes €2.24 VAT", "€12.00"),
        ("Lamp €40.00|Discount -€10.00|Total €30.00", "€30.00"),
        ("Total €12.00|Or pay in 3 instalments of €4.00", "€12.00"),
        ("#Yoga|Price: €12.00", "€12.00"),
    ],
)
def test_a_plain_total_is_beyond_doubt(text, amount):
    deal = deal_of(text)
    assert (deal.amount, deal.unexplained, deal.recurring) == (amount, None, None)


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Total €12.00|Handling €4.00", "Handling €4.00"),
        ("Total €12.00|Booking fee not included", "Booking fee not included"),
        ("Total: €12 + €5 booking fee", "Total: €12 + €5 booking fee"),
        ("Total €14.50|A 12.5% service charge will be added.", "A 12.5% service charge will be added."),
        ("Total €12 / night", "Total €12 / night"),
        ("Gesamt 12,00 € pro Person", "Gesamt 12,00 € pro Person"),
        ("Deposit due today: €10.00", "Deposit due today: €10.00"),
        ("Room €90.00|Total €10.00", "Room €90.00"),
        ("You will be charged €60 on arrival|Total €12.00", "Total €12.00"),
        ("Standard €12|Premium €30", "Standard €12"),
    ],
)
def test_a_sum_that_the_total_does_not_explain_is_quoted(text, doubt):
    assert deal_of(text).unexplained == doubt


@pytest.mark.parametrize(("total", "label"), [("€12.00", "Confirm €40"), ("€40.00", "Pay €12")])
def test_the_total_is_the_larger_of_the_summary_and_the_button(total, label):
    deal = deal_of(f"Total {total}", label)
    assert (deal.total.value, deal.unexplained) == (40, label)


@pytest.mark.parametrize(
    ("text", "label", "more", "kind"),
    [
        ("#New room booking", "Save", {}, "book"),
        ("#Edit booking 12", "Save", {}, "change"),
        ("#Add Entry", "Save", {"dated": True}, "book"),
        ("#New note", "Save", {}, "send"),
        ("#Your profile", "Save", {}, "change"),
        ("#Delete this photo?", "Confirm", {}, "delete"),
        ("Pottery", "Drop out", {"kind": "delete"}, "delete"),
        ("Total today €0.00|Renews at €9.99 a month", "Start free trial", {}, "pay"),
        ("#Tour|Total €0.00", "Place order", {}, "book"),
        ("#Tour|Total €20.00|Pay on arrival", "Place order", {}, "book"),
        ("#Tour|Total €20.00", "Submit", {}, "pay"),
        ("#Tour|Total €20.00", "Book", {"card": True}, "pay"),
    ],
)
def test_the_kind(text, label, more, kind):
    assert deal_of(text, label, **more).kind == kind


@pytest.mark.parametrize(
    ("text", "sort", "facts"),
    [
        (ROOM, "page", ("Sea view room", "3 May 2027")),
        ("#Harbour Inn|#Sea view room|3 May 2027|12 June 2027|Total €120.00", "page", (None, None)),
        ("#Checkout|Kettle\t2\t€68.00|Cancel free until 1 May|Total €68.00", "page", ("2 × Kettle", None)),
        ("B-114\t10 May 2027\tPilates\t€9", "row", ("Pilates", "10 May 2027")),
    ],
)
def test_an_item_and_a_date_are_given_only_when_sure(text, sort, facts):
    deal = deal_of(text, sort=sort)
    assert (deal.item, deal.date) == facts


def test_the_excerpt_reaches_to_the_total_and_a_title_and_no_further():
    page = [
        Line("Harbour news", True, 5),
        Line("Jazz Night", True, 3),
        Line("Checkout", True, 2),
        Line("Total €9", ring=1),
    ]
    basket = Line("Basket total €80", ring=3, aside=True)
    assert excerpt_of([*page, basket], Rings(form=1), "Pay").lines == tuple(page[1:])
    assert excerpt_of(page, Rings(row=1), "Pay").lines == tuple(page[3:])


def test_a_basket_above_the_title_is_no_total_and_a_side_panel_only_fills_a_gap():
    lamp = Line("Lamp", True)
    assert excerpt_of([Line("Basket: total €59"), lamp], Rings(), "Buy").lines == (lamp,)
    show, bill = Line("Jazz Night", True, 2, aside=True), Line("Total €9")
    assert excerpt_of([show, bill], Rings(main=2), "Pay").lines == (show, bill)
    assert excerpt_of([show, lamp, bill], Rings(main=2), "Pay").lines == (lamp, bill)


def test_a_countdown_in_the_label_is_left_out_and_a_count_is_not():
    before, now = deal_of(ROOM, "Pay (592)"), deal_of(ROOM, "Pay (580)")
    assert changes(before, now) and not changes(before.model_copy(update={"label_moves": True}), now)


def test_a_change_is_told_in_the_pages_words():
    told = changes(deal_of(ROOM), deal_of(ROOM.replace("120", "480")))
    assert told == ("The page said “Total €120.00”, and now says “Total €480.00”.",)


@pytest.mark.parametrize(
    ("before", "after", "seconds", "same"),
    [
        ("Seats held for 9:58", "Seats held for 9:41", 1, True),
        ("3 people are looking", "5 people are looking", 1, True),
        ("09:58", "09:41", 17, True),
        ("It is 14:02", "It is 14:04", 120, True),
        ("Yours for 29 minutes", "Yours for 26 minutes", 170, True),
        ("Yours for 29 minutes", "Yours for 19 minutes", 30, False),
        ("Massage, 60 min", "Massage, 45 min", 900, False),
        ("Starts 19:30", "Starts 19:00", 30, False),
        ("3 seats left", "1 seats left", 1, False),
        ("2 tickets", "7 tickets", 5, False),
    ],
)
def test_only_what_moves_with_the_clock_is_left_out(before, after, seconds, same):
    assert (not changes(deal_of(f"{ROOM}|{before}"), deal_of(f"{ROOM}|{after}"), seconds)) == same


def test_a_countdown_that_only_one_reading_saw_moving_is_no_change():
    held = "Your items are reserved for you for {} minutes.".format
    still = Deal(kind="pay", site="a", summary="", shown=("Jazz", held(29)), steady=("Jazz", held(29)))
    moving = still.model_copy(update={"shown": ("Jazz", held(27)), "steady": ("Jazz", "")})
    assert not changes(still, moving, 120)
    assert changes(still, moving.model_copy(update={"shown": ("Jazz", "Now with a meal")}), 120)


@pytest.mark.parametrize(("was", "has", "same"), [("Queue 14", "Queue 9", True), ("Now €14", "Now €19", False)])
def test_words_seen_changing_are_left_out_unless_they_are_an_amount(was, has, same):
    one, other = (
        Deal(kind="pay", site="a", summary="", shown=(text,), steady=(text.split()[0],)) for text in (was, has)
    )
    assert (not changes(one, other)) == same


@pytest.mark.parametrize(
    ("question", "label", "renews"),
    [
        ("Are you sure you want to cancel this booking?", "Yes, cancel", True),
        ("#Cancel Pilates?|This cannot be undone.", "Confirm", True),
        ("Are you sure you want to cancel Boxing?", "Yes", False),
        ("Are you sure? A fee of €20 applies.", "Yes", False),
        ("Are you sure you want to delete your account?", "Yes", False),
        ("Do you also want to cancel the next one?", "Yes", False),
        ("Thank you. Would you like to book a new class?", "Book", False),
        ("Your other bookings", "Cancel", False),
    ],
)
def test_the_sites_own_question_renews_a_yes_only_if_it_adds_nothing(question, label, renews):
    approved = deal_of("Pilates\t10 May 2027", "Cancel booking", "row")
    assert only_confirms(approved, deal_of(question, label)) == renews


def test_two_tries_are_alike_unless_they_plainly_differ():
    def named(name, text=ROOM):
        return deal_of(text).model_copy(update={"answers": (Entry(label="Name", value=name, source="you"),)})

    others = named("Ana Reis"), named("Rui"), named("Ana", ROOM.replace("3 May", "4 May")), named("Ana", "Total €120")
    assert [alike(named("Ana"), other) for other in others] == [True, False, False, True]


def test_namesakes_are_kept_apart_and_carry_their_section():
    fields = [Control(role="textbox", caption="City", group=group, key=group) for group in ("Billing", "Delivery")]
    answers = listed(entry_of(field, city, "/") for field, city in zip(fields, ("Porto", "Braga"), strict=True))
    assert [(entry.label, entry.value) for entry in answers] == [
        ("Billing: City", "Porto"),
        ("Delivery: City", "Braga"),
    ]


def test_the_last_chosen_hour_and_person_are_answers():
    pressed = [("9:30", "Times"), ("10:00", "Times"), ("Dr Silva", "Doctor"), ("Show more", "Doctor")]
    picks = (pick_of(Control(role="button", label=label, group=group, among=True), "/") for label, group in pressed)
    assert [(e.label, e.value) for e in listed(filter(None, picks))] == [("Time", "10:00"), ("Doctor", "Dr Silva")]


@pytest.mark.parametrize(
    ("placeholder", "names"), [("Company", True), ("Jane Doe", False), ("you@mail.example", False)]
)
def test_an_example_value_is_no_label(placeholder, names):
    assert names_a_field(placeholder, "company_field") == names


def test_a_look_alike_cannot_be_always_allowed():
    assert remembered(Deal(kind="site", site="rnarina.example", summary="", resembles="marina.example")) is None
