"""The command line. Only the command that was named is loaded, since several import slow libraries."""

import io
import logging
import sys

import typer

from browser.protocol.failures import RunError
from browser.protocol.vault import VaultError
from desktop.cli.output import complain, use_language
from desktop.processes.loading import load

ABOUT = "Runs errands on web sites, and asks before anything irreversible. With no command, opens the window."
COMMANDS = {
    "run": ("runs:run", "Run one errand."),
    "resume": ("runs:resume", "Go on with a run that crashed or is waiting."),
    "reply": ("runs:reply", "Say something more to a finished run, which then goes on."),
    "answer": ("reach:answer", "Answer a run that is live in another Handrail, or waiting."),
    "stop": ("reach:stop", "Stop a run that is live in another Handrail, or waiting."),
    "watch": ("reach:watch", "Print a run's events so far, and follow it to its end."),
    "bookings": ("bookings:app", "List your bookings, change or cancel one, or write them for a calendar."),
    "runs": ("history:runs", "List the runs."),
    "trace": ("history:trace", "Print one run's stored events."),
    "delete": ("history:delete", "Delete a run with its pictures."),
    "schedule": ("schedule:app", "Errands that start by themselves."),
    "grants": ("grants:app", "See and take back what Handrail may do without asking."),
    "spending": ("spending:spending", "Show what Claude has cost, and set a monthly cap."),
    "practice": ("practice:practice", "Run the practice errand on the built-in site. It needs no key."),
    "routine": ("routine:app", "Save, edit and replay routines, also for each row of a spreadsheet."),
    "manuals": ("manuals:app", "Keep standing instructions for Claude."),
    "inspect": ("inspect:inspect", "Show what the model would be given, and which controls would ask."),
    "logins": ("logins:app", "Save, import, list and remove logins."),
    "cards": ("cards:app", "Save, list and remove payment cards."),
    "details": ("details:app", "Keep names, addresses and other details for filling in forms."),
    "mail": ("mail:app", "Connect a mailbox, for mailed codes and for errands that a mail starts."),
    "calendar": ("calendar:app", "Let errands know when you are busy."),
    "phone": ("phone:app", "Be told on your phone, and answer from it."),
    "mcp": ("mcp:mcp", "Let your own assistant drive Handrail, over MCP on standard input and output."),
    "plugs": ("plugs:app", "Let errands use the tools of other programs."),
    "partners": ("partners:app", "Ask other agents, and let them ask for errands."),
    "key": ("key:app", "Save or remove your Anthropic key."),
    "doctor": ("doctor:doctor", "Check the browser, the keyring, the key and the tray."),
}


def build(wanted: str) -> typer.Typer:
    app = typer.Typer(help=ABOUT, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(lambda: None)
    for name, (place, about) in COMMANDS.items():
        if name != wanted:
            app.command(name, help=about)(lambda: None)
            continue
        module, attribute = place.removeprefix("desktop.cli.").split(":")
        command = getattr(load(f"desktop.cli.{module}"), attribute)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, help=about)
        else:
            app.command(name, help=about)(command)
    return app


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # What goes wrong is said in plain words. Its details belong in the log file.
    logging.getLogger().addHandler(logging.NullHandler())
    use_language(sys.argv[1:])
    try:
        build(next(iter(sys.argv[1:]), ""))(prog_name="handrail")
    except (RunError, VaultError) as error:
        complain(str(error))
        sys.exit(1)
