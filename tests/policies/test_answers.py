"""An approval's answers keep Handrail's words apart from the page's."""

from policies.answers import TICKED, entry_of, listed, pick_of
from policies.comparison import changes
from policies.controls import Control
from policies.deal import UNLABELLED, Deal
from policies.messages import has_id, to_stored


def test_a_label_that_reads_like_our_own_is_still_the_pages():
    own, pages = (
        entry_of(Control(role="textbox", caption=caption), "x", "/") for caption in ("", "A field with no label")
    )
    assert own.label == pages.label
    assert has_id(own.label, UNLABELLED) and not has_id(pages.label, UNLABELLED)


def test_a_picked_day_is_known_by_its_field_whatever_its_label():
    pick = pick_of(Control(role="button", label="3 May", in_calendar=True), "/")
    field = entry_of(Control(role="textbox", caption="Date"), "Monday 3 May 2027", "/")
    assert listed([pick.model_copy(update={"label": "Dia"}), field]) == (field,)


def test_a_changed_answer_keeps_its_messages():
    before = Deal(kind="pay", site="inn.example", summary="Pay")
    box = entry_of(Control(role="checkbox", label="Insurance"), TICKED, "/")
    [change] = changes(before, before.model_copy(update={"answers": (box,)}))
    assert change == "The page now also says “Insurance: ticked”."
    assert to_stored(change.values["has"])["values"] == {"label": "Insurance", "value": {"id": "ticked"}}
