"""The settings that are a choice from a list."""

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtWidgets import QComboBox

from desktop.language.catalogues import LANGUAGES
from desktop.ui.kit import Banner, Section, Text, choice, dollars, explain, form, tr
from desktop.ui.services import Services
from desktop.ui.setup.key import likely_cost
from policies.budget import CHEAP_MODEL, DEFAULT_MODEL, USD_PER_MILLION


class Preferences:
    def __init__(self, services: Services, banner: Banner) -> None:
        self._services, self._banner = services, banner

    def errands(self) -> Section:
        settings = self._services.settings
        cost = Text(likely_cost(settings.model), "small")
        model = self._choice(tr("Which Claude"), "model", USD_PER_MILLION, _model)
        model.currentIndexChanged.connect(lambda: cost.setText(likely_cost(model.currentData())))
        choices = (
            self._choice(tr("Most that one errand may cost"), "cost_usd", (0.5, 1.0, 2.0, 5.0, 10.0, 20.0), dollars),
            self._choice(tr("Most steps in one errand"), "steps", (50, 100, 200, 500, 1000), str),
            self._choice(tr("Longest that one errand may work"), "minutes", (15.0, 30.0, 60.0, 120.0, 240.0), _minutes),
            self._choice(tr("Errands at the same time"), "errands_at_once", range(1, 9), str),
            self._choice(tr("Keep the page open for my answer"), "answer_minutes", (5.0, 15.0, 30.0, 60.0), _minutes),
        )
        rows = [(model.accessibleName(), model), ("", cost), *((made.accessibleName(), made) for made in choices)]
        return Section(tr("Errands"), tr("An errand that reaches a limit stops, and tells you so."), form(*rows))

    def appearance(self) -> Section:
        same = tr("Same as this computer")
        themes = {"system": same, "light": tr("Light"), "dark": tr("Dark")}
        theme = self._choice(tr("Colours"), "theme", themes, themes.get)
        languages = {"system": same, **LANGUAGES}
        language = self._choice(tr("Language"), "language", languages, languages.get)
        note = Text(role="muted")
        language.currentIndexChanged.connect(
            lambda: note.say(tr("The language changes the next time Handrail starts."))
        )
        size = self._choice(tr("Text size"), "text_size", range(100, 201, 25), "{}%".format)
        choices = form(*((made.accessibleName(), made) for made in (size, theme, language)))
        section = Section(tr("Appearance"), "", choices, note)
        note.hide()
        return section

    def reminders(self) -> Section:
        about = tr("The day before a booking, and before a deadline to pay or to cancel for free, while Handrail runs.")
        on = self._choice(tr("Remind me"), "reminders", (True, False), {True: tr("Yes"), False: tr("No")}.get)
        return Section(tr("Reminders"), about, form((on.accessibleName(), on)))

    def retention(self) -> QComboBox:
        return self._choice(tr("Keep pictures of pages"), "screenshot_days", (0, 7, 30, 90, 365), _days)

    def _choice(self, name: str, setting: str, values: Iterable[Any], words: Callable[[Any], str | None]) -> QComboBox:
        """A value that was set from outside the window is offered too, so that opening Settings changes nothing."""
        settings = self._services.settings
        current = getattr(settings.limits if hasattr(settings.limits, setting) else settings, setting)
        options = {value: words(value) or str(value) for value in (*values, current)}
        made = choice(name, options, current)
        made.currentIndexChanged.connect(lambda: self._save(setting, made.currentData()))
        return made

    def _save(self, setting: str, value: object) -> None:
        limits = self._services.settings.limits
        change = (
            {"limits": limits.model_copy(update={setting: value})} if hasattr(limits, setting) else {setting: value}
        )
        self._banner.say("")
        self._services.save_settings(self._banner, lambda error: self._banner.say(explain(error), "bad"), **change)


def _model(model: str) -> str | None:
    return {
        DEFAULT_MODEL: tr("Sonnet: right for most errands"),
        "claude-opus-5-5": tr("Opus: more capable, and costs more"),
        CHEAP_MODEL: tr("Haiku: cheapest, for simple errands"),
    }.get(model)


def _minutes(minutes: float) -> str:
    return tr("{count} minutes").format(count=f"{minutes:g}")


def _days(days: int) -> str:
    return tr("For {count} days").format(count=days) if days else tr("Only until the errand ends")
