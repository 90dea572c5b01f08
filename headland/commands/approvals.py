"""`approvals`: the field officer's commands."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from headland.commands.opening import opened_runner, opened_store
from headland.commands.output import AsJson, print_json, print_text, warn

if TYPE_CHECKING:
    from state.store.approvals import Approval

app = typer.Typer(help="List and decide what waits for a field officer.", no_args_is_help=True)

Id = Annotated[str, typer.Argument(metavar="ID")]
Officer = Annotated[str, typer.Option("--as", metavar="NAME", help="The officer who decides.")]
Note = Annotated[str, typer.Option(metavar="TEXT", help="Kept in the log, and shown to the user.")]


@app.command("list")
def list_pending(as_json: AsJson = False) -> None:
    """The pending approvals, oldest first."""
    with opened_store() as store:
        pending = store.approvals.pending()
    if as_json:
        print_json([_listed(approval) for approval in pending])
        return
    for approval in pending:
        print(f"{approval.id}  {approval.reason}  since {approval.created_at[:16].replace('T', ' ')} UTC")
        print_text(approval.summary, "  ")
    if not pending:
        print("Nothing waits for an officer.")


@app.command()
def show(approval_id: Id, as_json: AsJson = False) -> None:
    """The exact reply that waits, why it waits, and each attempt to decide it."""
    with opened_store() as store:
        approval, attempts = store.approvals.get(approval_id), store.approvals.logged(approval_id)
    held = approval.content
    if as_json:
        content = held.model_dump(mode="json", include={"question", "text", "findings"})
        print_json(_listed(approval) | content | {"decisions": [attempt.model_dump() for attempt in attempts]})
        return
    print(f"{approval.id}: {approval.status}, in conversation {approval.thread_id}")
    sections = {
        "Question": [held.question],
        "Why it was held": list(map(str, held.findings)),
        "Reply" if held.approvable else "Rejected draft (edit or reject it; it cannot be approved)": [held.text],
        "Decisions": [
            " ".join(
                [one.made_at, f"{one.officer}: {one.action}", one.note, *(f"[refused, {f}]" for f in one.findings)]
            )
            for one in attempts
        ],
    }
    for title, lines in sections.items():
        if lines:
            print(f"\n{title}")
            print_text("\n".join(lines), "  ")


@app.command()
def approve(approval_id: Id, officer: Officer, note: Note = "", as_json: AsJson = False) -> None:
    """Send the reply as it stands."""
    _decide(approval_id, "approve", officer, "", note, as_json=as_json)


@app.command()
def edit(
    approval_id: Id,
    officer: Officer,
    text: Annotated[str, typer.Option("--text", metavar="TEXT", help="The reply to send instead.")],
    note: Note = "",
    as_json: AsJson = False,
) -> None:
    """Send your own wording, if it passes the checks."""
    _decide(approval_id, "edit", officer, text, note, as_json=as_json)


@app.command()
def reject(approval_id: Id, officer: Officer, note: Note = "", as_json: AsJson = False) -> None:
    """Withhold the reply, and tell the user so."""
    _decide(approval_id, "reject", officer, "", note, as_json=as_json)


def _listed(approval: "Approval") -> dict[str, object]:
    fields = approval.model_dump(include={"id", "reason", "summary", "status", "created_at", "decided_by"})
    return fields | {"thread": approval.thread_id, "approvable": approval.content.approvable}


def _decide(
    approval_id: str, action: Literal["approve", "edit", "reject"], officer: str, text: str, note: str, *, as_json: bool
) -> None:
    from state.records import Decision

    with opened_runner() as runner:
        decided = runner.decide(Decision(approval_id=approval_id, action=action, text=text, note=note), officer)
    if decided.remark:
        warn(decided.remark)
    if as_json:
        reply = decided.reply and decided.reply.model_dump(mode="json")
        print_json(
            {"id": approval_id, "reply": reply, "findings": [finding.model_dump() for finding in decided.findings]}
        )
    elif decided.reply:
        print_text(decided.reply.answer)
    if not decided.reply:
        warn(
            "\n".join(
                [
                    f"Nothing was sent, and {approval_id} still waits. The checks found:",
                    *(f"  {one}" for one in decided.findings),
                ]
            )
        )
        raise typer.Exit(1)
