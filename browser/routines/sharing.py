"""A routine as others may have it: its steps and its inputs' names and kinds, without its maker's answers."""

import re
from urllib.parse import unquote, unquote_plus, urlsplit, urlunsplit

from browser.routines.routine import Input, Routine, RoutineError, Step, same_name
from policies.fence import is_web
from policies.messages import message
from policies.private_details import is_distinctive, is_private, referred_to
from policies.secrets import MASK

SHORTEST = 3
"""A shorter answer, such as "2", is no more the maker's than the page's."""


def without_answers(routine: Routine) -> Routine:
    routine = _with_inputs_only(routine)
    answers = _Answers(routine)
    return routine.changed(
        about="",
        start=answers.address(routine.start),
        inputs=[_emptied(given) for given in routine.inputs],
        steps=[answers.step(step) for step in routine.steps],
        confirmation=answers.starred(routine.confirmation),
    )


def for_the_model(given: Input) -> str:
    """A saved value as a model that only starts the routine is told it. It has no need of an identity number."""
    if given.ask:
        return "nothing, so give it a value"
    a_number = given.kind in ("text", "number") and is_distinctive(given.value) and not referred_to(given.value)
    return MASK if a_number and is_private(given.name, given.value) else given.value


def _emptied(given: Input) -> Input:
    """A list's options go too: on a signed-in page they are the maker's addresses or relatives."""
    return given.model_copy(update={"value": "", "options": (), "ask": given.ask or bool(given.value)})


def _with_inputs_only(routine: Routine) -> Routine:
    """Text that a step types by itself is an answer like any other."""
    inputs, steps = list(routine.inputs), list(routine.steps)
    for place, step in enumerate(steps):
        if step.do == "fill" and step.target and step.value and not step.input:
            label, taken = " ".join(step.target.name.split())[:80], {same_name(given.name) for given in inputs}
            name = f"{label} (step {place + 1})" if same_name(label) in taken else label
            ticks = step.target.role in ("checkbox", "switch", "radio")
            inputs.append(Input(name=name, kind="tick" if ticks else "text", value=step.value))
            steps[place] = step.model_copy(update={"input": inputs[-1].name})
    return routine.changed(inputs=inputs, steps=steps)


class _Answers:
    """Finds the saved answers where pages and addresses repeated them."""

    def __init__(self, routine: Routine) -> None:
        accounts = [(step.account or "", "") for step in routine.steps]
        typed = [(step.value, step.input or "") for step in routine.steps if step.do == "choose"]
        saved = [(given.value, given.name) for given in routine.inputs if given.kind != "tick"]
        self._names = {text.lower(): name for text, name in (*accounts, *typed, *saved) if len(text) >= SHORTEST}
        either = "|".join(map(re.escape, sorted(self._names, key=len, reverse=True))) or "(?!)"
        self._echo = re.compile(rf"(?<![\w{{])(?:{either})(?![\w}}])", re.I)

    def starred(self, text: str) -> str:
        return self._echo.sub("*", text)

    def step(self, step: Step) -> Step:
        reworded = step.retargeted(lambda each: each.reworded(lambda words: self._echo.sub(self._placeholder, words)))
        target = reworded.target
        if target and step.target and step.do in ("fill", "secret", "upload"):
            # A field called "E-mail" keeps its name, though "E-mail" was chosen in a list.
            target = target.model_copy(update={"label": step.target.label})
        if target and step.do == "choose":
            target = target.model_copy(update={"label": f"{{{step.input}}}"})
        value = "" if step.do in ("fill", "choose", "upload") else self.address(step.value)
        return reworded.model_copy(update={"target": target, "value": value, "account": None})

    def address(self, url: str) -> str:
        if not is_web(url):
            return url
        parts = urlsplit(url)
        for found in self._echo.findall(unquote(f"{parts.path}#{parts.fragment}")):
            if "@" in found or is_distinctive(found):
                raise RoutineError(
                    message(
                        "It opens an address that holds your answer “{answer}”, so it was not exported.", answer=found
                    )
                )
        query = "&".join(pair for pair in parts.query.split("&") if not self._echo.search(unquote_plus(pair)))
        return urlunsplit(parts._replace(netloc=parts.netloc.rpartition("@")[2], query=query))

    def _placeholder(self, found: re.Match[str]) -> str:
        name = self._names.get(found[0].lower())
        return f"{{{name}}}" if name else ""
