"""What must be settled with the person before a sheet's first row."""

import asyncio

from browser.protocol.events import Update
from browser.protocol.failures import LimitError
from browser.routines.routine import Input, Routine
from desktop.runs.job import Job
from desktop.runs.kinds.routine_inputs import LEAVE_EMPTY, answers_to, as_meant, choose, learn_order, values_for
from desktop.sheets.order import Order
from desktop.sheets.rows import Matching, Reader, Row
from desktop.sheets.unmatched import may_be_empty, to_choose
from desktop.system.clock import local_now
from policies.messages import message, message_template
from policies.replies import is_no

WHAT_FOR = message_template(
    "The sheet has no column for “{name}”. What should the rows get? Pick one, or type one value for all of them."
)
MOST_COLUMNS_OFFERED = 12


async def matched(job: Job, routine: Routine, order: Order) -> Order:
    """With the person's choice for each input that has no column. These are questions, so no grant can answer."""
    for given in to_choose(routine, order.matching):
        order = order.model_copy(update={"matching": await _choose_source(job, given, order)})
    return order


async def _choose_source(job: Job, given: Input, order: Order) -> Matching:
    matching, text = order.matching, WHAT_FOR(name=given.name)
    free = [column for column in order.table.header if column not in matching.columns.values()]
    columns: dict[str, str] = {message("The column “{name}”", name=column): column for column in free}
    values: dict[str, str] = {}
    if given.value:
        values[message("The saved value, “{value}”", value=given.value)] = given.value
    if may_be_empty(given):
        values[LEAVE_EMPTY] = ""
    # An answer that was given before the run was parked still counts.
    earlier = [answer for answer in answers_to(job, text) if answer and not is_no(answer)]
    choices = [*list(columns)[:MOST_COLUMNS_OFFERED], *values]
    answer = earlier[-1] if earlier else await job.needs.person.ask(text, choices)
    if is_no(answer):
        raise LimitError(message("“{name}” was given no value, so the errand stopped.", name=given.name))
    # Somebody who types a column's name does not want that word in every form.
    if column := columns.get(answer) or next((each for each in free if each.casefold() == answer.casefold()), None):
        return matching.model_copy(update={"columns": matching.columns | {given.name: column}})
    return matching.model_copy(update={"fixed": matching.fixed | {given.name: values.get(answer, answer)}})


async def rows_of(job: Job, routine: Routine, order: Order) -> tuple[Routine, list[Row]]:
    matching, today = order.matching, local_now().date()
    for given in routine.inputs:
        if given.name in matching.columns and "??" in given.written:
            routine = await learn_order(job, routine, given)
    # An input that has a column takes no day from the routine.
    same = as_meant(job, routine, matching.fixed | dict.fromkeys(matching.columns, ""))
    routine, fixed = await values_for(job, routine, same, leave=matching.columns)
    if fixed:
        listed = "; ".join(f"{name}: {value}" for name, value in fixed.items())
        job.needs.journal.write(
            Update(text=message("These have no column, and are the same for every row. {listed}", listed=listed))
        )
    habits = dict(matching.habits)
    for doubt in (await asyncio.to_thread(Reader, routine, order.table, matching, today)).doubts:
        habits[doubt.column] = [*doubt.choices][await choose(job, doubt.text, [*doubt.choices.values()])]
    matching = matching.model_copy(update={"habits": habits})
    return routine, await asyncio.to_thread(lambda: Reader(routine, order.table, matching, today).rows(fixed))
