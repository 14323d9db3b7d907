import pytest

from browser.protocol.manual import Manual
from desktop.store.manuals import ManualError, Manuals, name_for

MORNINGS = Manual(
    name="so-de-manha", title="Só de manhã", description="Appointments: any", text="I only book mornings."
)


def test_a_manual_is_an_agent_skills_folder(store):
    manuals = Manuals(store)
    manuals.save(MORNINGS, new=True)
    assert name_for("../Só de manhã") == MORNINGS.name and manuals.all() == ([MORNINGS], [])
    assert (
        (manuals.folder / "so-de-manha/SKILL.md").read_text("utf-8").startswith("---\nname: so-de-manha\ndescription:")
    )
    with pytest.raises(ManualError, match="already"):
        manuals.save(MORNINGS, new=True)


def test_a_skill_written_elsewhere_keeps_its_other_fields_and_a_broken_one_hides_no_other(store):
    manuals = Manuals(store)
    for name, text in {
        "gym": "---\r\ndescription: Classes\r\nlicense: MIT\r\n---\r\nFront row.",
        "bad": "---\n[\n---",
    }.items():
        (manuals.folder / name).mkdir(parents=True)
        (manuals.folder / name / "SKILL.md").write_bytes(text.encode())
    [gym], [problem] = manuals.all()
    manuals.save(gym.model_copy(update={"text": "Back row."}), new=False)
    assert problem.startswith("bad:") and manuals.get("gym").text == "Back row."
    assert "license: MIT" in (manuals.folder / "gym/SKILL.md").read_text()


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Bookings: room #4, at Rui's", "Bookings: room #4, at Rui's"),
        ("#1 for hotels:\n  inns too", "#1 for hotels: inns too"),
        ('"Jazz" nights: [any]', '"Jazz" nights: [any]'),
        ('"Bookings: inns" # quoted', "Bookings: inns"),
        (">-\n  Bookings: inns\n  and #4", "Bookings: inns and #4"),
        ("2027", "2027"),
    ],
)
def test_a_description_is_read_as_the_prose_that_it_is(store, written, meant):
    (folder := Manuals(store).folder / "rooms").mkdir(parents=True)
    (folder / "SKILL.md").write_text(f"---\nname: rooms\ndescription: {written}\nlicense: MIT\n---\nQuiet ones.")
    assert Manuals(store).get("rooms").description == meant


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_manual_is_found_and_edited_as_a_person_saved_it(store, encoding):
    manuals = Manuals(store)
    (folder := manuals.folder / "Só de manhã").mkdir(parents=True)
    (folder / "skill.MD").write_bytes("\r\n--- \r\ndescription:\xa0Manhãs\r\n---\r\nCedo.".encode(encoding))
    manuals.save(manuals.get("so-de-manha").model_copy(update={"text": "Às 9."}), new=False)
    [manual], problems = manuals.all()
    assert (manual.description, manual.text, problems) == ("Manhãs", "Às 9.", [])
