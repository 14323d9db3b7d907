from PIL import Image

from desktop.ui.kit.pictures import Picture


def test_a_picture_is_held_in_memory_only_while_it_is_shown(qtbot, tmp_path):
    Image.new("RGB", (64, 40), "red").save(tmp_path / "page.png")
    qtbot.addWidget(picture := Picture("The page"))
    picture.load(tmp_path / "page.png")
    for _ in range(2):
        picture.show()
        qtbot.waitUntil(lambda: picture.image.width() == 64)
        picture.hide()
        assert picture.image.isNull()
