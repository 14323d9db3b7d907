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
