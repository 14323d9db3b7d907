import pytest


@pytest.fixture
def app(qtbot, home):
    """The whole window, with the real service and workers behind it. `app.open()` starts it."""
    from desktop.ui import language
    from desktop.ui.kit import theme
    from tests.support.window import App

    made = App(qtbot, home)
    yield made
    made.close()
    language.speak("en")
    theme.apply()
