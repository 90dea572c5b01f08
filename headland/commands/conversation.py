"""`ask` and `chat`."""

import sys
import uuid
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from headland.commands.files import read_file
from headland.commands.opening import opened_runner
from headland.commands.output import AsJson, print_json, print_text, progress_shown, warn
from headland.plot import require_plot_path, save_charts
from state.errors import InputRefused

if TYPE_CHECKING:
    from graph.runner import Runner
    from state.records import Reply

User = Annotated[str, typer.Option(metavar="ID", help="Who owns the conversation.")]
Thread = Annotated[str | None, typer.Option(metavar="ID", help="A conversation to start or continue.")]
Files = Annotated[list[str] | None, typer.Option("--file", metavar="PATH", help="A file to attach. May repeat.")]
Sample = Annotated[bool, typer.Option("--sample", help="Use the synthetic sample data if no file is attached.")]
Plot = Annotated[Path | None, typer.Option(metavar="FILE", help="Save the chart: .png, .svg, .pdf, .html or .json.")]
_CHAT_HELP = (
    "/file PATH attaches a file, /plot FILE saves the last chart, /quit ends. Enter checks for an officer's reply."
)


def ask(
    text: Annotated[str, typer.Argument(help="In English, Dutch, Hindi, Marathi, Telugu, Tamil or Kannada.")],
    user: User = "local",
    thread: Thread = None,
    files: Files = None,
    sample: Sample = False,
    max_tool_calls: Annotated[int | None, typer.Option(min=0, help="Budget for this turn.")] = None,
    max_tokens: Annotated[int | None, typer.Option(min=0, help="Budget for this turn.")] = None,
    plot: Plot = None,
    as_json: AsJson = False,
) -> None:
    """Ask one question."""
    if plot:
        require_plot_path(plot)
    attached = [read_file(path) for path in files or []]
    thread_id = _new_thread_id() if thread is None else thread
    with opened_runner() as runner, progress_shown() as progress:
        from state.graph_state import Context

        runner.attach(thread_id, user, attached)
        context = Context(user=user, sample_data=sample, max_tool_calls=max_tool_calls, max_tokens=max_tokens)
        reply = runner.ask(thread_id, text, context, progress)
        updates = runner.services.store.history.take_unread(thread_id)
    if plot:
        _save_plot(reply, plot)
    if as_json:
        print_json(reply.model_dump(mode="json") | {"updates": [update.model_dump(mode="json") for update in updates]})
    else:
        print_text("\n\n".join(one.answer for one in (*updates, reply)))
        if thread is None:
            warn(f"\nContinue with --thread {thread_id}")
    _warn_of_trouble(reply)
    raise typer.Exit(int(reply.status == "failed"))


def chat(user: User = "local", thread: Thread = None, files: Files = None, sample: Sample = False) -> None:
    """Hold a conversation."""
    attached = [read_file(path) for path in files or []]
    thread_id = _new_thread_id() if thread is None else thread
    with opened_runner() as runner:
        runner.attach(thread_id, user, attached)
        warn(f"Conversation {thread_id}. {_CHAT_HELP}")
        last = None
        while True:
            for update in runner.services.store.history.take_unread(thread_id):
                last = update
                print_text(f"\n{update.answer}")
            try:
                line = input("\nyou> " if sys.stdin.isatty() else "").strip()
            except (EOFError, KeyboardInterrupt):
                return
            if line in ("/quit", "/exit"):
                return
            try:
                last = _chat_line(runner, thread_id, user, line, last, sample=sample)
            except InputRefused as refusal:
                warn(str(refusal))


def _chat_line(
    runner: "Runner", thread_id: str, user: str, line: str, last: "Reply | None", *, sample: bool
) -> "Reply | None":
    from state.graph_state import Context

    command, _, argument = line.partition(" ")
    argument = argument.strip().strip("\"'")
    if command == "/file" and argument:
        runner.attach(thread_id, user, [read_file(argument)])
        warn(f"Attached {argument}.")
    elif command == "/plot" and argument:
        require_plot_path(Path(argument))
        _save_plot(last, Path(argument))
    elif line.startswith("/"):
        warn(_CHAT_HELP)
    elif line:
        with progress_shown(without_terminal=True) as progress:
            last = runner.ask(thread_id, line, Context(user=user, sample_data=sample), progress)
        print_text(f"\n{last.answer}")
        _warn_of_trouble(last)
    return last


def _new_thread_id() -> str:
    # A UUID, so that Studio can open the conversation too.
    return str(uuid.uuid4())


def _save_plot(reply: "Reply | None", path: Path) -> None:
    if reply and reply.charts:
        save_charts(reply.charts, path)
        warn(f"Saved {path}.")
    else:
        warn(f"This answer has no chart, so {path} was not written.")


def _warn_of_trouble(reply: "Reply") -> None:
    if cause := reply.error or reply.fallback_reason:
        warn(f"{cause}. `headland doctor` checks the set-up.")
