"""`outbox`: see what went to farmers' phones, send what is ready, and settle what is in doubt."""

from typing import Annotated, Literal

import typer

from headland.commands.opening import opened_store
from headland.commands.output import AsJson, print_json
from headland.commands.sending import send_and_tell
from state.errors import InputRefused

app = typer.Typer(help="List, send and settle the messages for farmers' phones.", no_args_is_help=True)

# Written out, because the module that defines the states is too slow to load for `--help`.
State = Literal["held", "rejected", "ready", "sending", "in_doubt", "sent", "delivered", "failed", "skipped"]
_LISTED = {"id", "state", "reason", "purpose", "channel", "phone", "campaign", "row_number", "sent_text", "provider_id"}


@app.command("list")
def list_messages(
    state: Annotated[State | None, typer.Option(help="Only messages in this state.")] = None,
    campaign: Annotated[str | None, typer.Option(metavar="NAME", help="Only this campaign's.")] = None,
    as_json: AsJson = False,
) -> None:
    """Each message with its state and the reason for it, oldest first."""
    with opened_store() as store:
        if campaign:
            store.campaigns.get(campaign)
        listed = [message.model_dump(include=_LISTED) for message in store.outbox.all(state, campaign)]
    if as_json:
        print_json(listed)
        return
    for one in listed:
        print("{id}  {state}  {purpose} by {channel} to {phone}  {reason}".format(**one).rstrip())
    if not listed:
        print("No such message is in the outbox." if state or campaign else "The outbox is empty.")


@app.command()
def send(as_json: AsJson = False) -> None:
    """Send all that is ready, and return when nothing more can go now."""
    with opened_store() as store:
        send_and_tell(store, None, as_json=as_json)


@app.command()
def settle(
    message_ids: Annotated[list[str], typer.Argument(metavar="ID...")],
    officer: Annotated[str, typer.Option("--as", metavar="NAME", help="The person who settles it.")],
    sent: Annotated[bool, typer.Option("--sent", help="It reached the farmer.")] = False,
    resend: Annotated[bool, typer.Option("--resend", help="Send it again, at the risk of sending it twice.")] = False,
    failed: Annotated[bool, typer.Option("--failed", help="It did not arrive, and is given up.")] = False,
) -> None:
    """Say what became of messages that are in doubt."""
    if sent + resend + failed != 1:
        raise InputRefused("Give exactly one of --sent, --resend and --failed.")
    with opened_store() as store:
        store.outbox.settle(message_ids, "sent" if sent else "resend" if resend else "failed", officer)
    print(f"Settled {len(set(message_ids))}.{' `headland outbox send` sends what is ready.' if resend else ''}")


@app.command("opt-out")
def opt_out(phone: Annotated[str, typer.Argument(metavar="PHONE")]) -> None:
    """Stop all messages to a phone. Only a START from that phone lifts it."""
    from tools.outreach.phones import read_phone

    try:
        number = read_phone(phone)
    except ValueError as error:
        raise InputRefused(f"PHONE: {error}") from None
    with opened_store() as store:
        cancelled = store.contacts.opt_out(number)
    print(f"{number} has opted out. Unsent messages cancelled: {cancelled}.")
