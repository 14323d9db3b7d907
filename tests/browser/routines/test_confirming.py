from browser.routines.confirming import reference_in, sightings, template


def test_a_confirmation_leaves_out_what_differs_each_time():
    wording = template("Thanks Ana, order QXZPT is confirmed. Reference HB-4821", "", ["Ana Reis"])
    assert wording == "Thanks *, order * is confirmed. Reference *"
    assert sightings(wording, "Thanks Rui, order A9K2L is confirmed.\nReference HB-5000")
    assert not sightings(wording, "Thanks Rui, order A9K2L is not confirmed. Reference HB-5000")


def test_the_day_in_a_whole_sentence_is_not_part_of_the_wording():
    wording = template("You may relax: we have booked Monday 3 May for you.", "", [])
    assert wording == "You may relax: we have booked * for you."


def test_without_a_quotation_only_a_line_that_tells_of_success_is_kept():
    assert template("", "Harbour Inn\nYour booking is confirmed", []) == "Your booking is confirmed"
    assert template("", "Harbour Inn\nSorry, your booking was not confirmed", []) == ""


def test_the_wording_inside_a_failure_confirms_nothing():
    assert not sightings("Thank you", "Thank you, but the payment failed")
    assert not sightings("*", "Anything")


def test_a_reference_is_given_only_when_there_is_one():
    assert reference_in("Order code: A9K2L\nTotal 120.00") == "A9K2L"
    assert reference_in("Order 1234\nOrder 5678") is None
