"""What the providers' limits count, shared by every sender. Call these inside a writing transaction."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from state.outreach import Channel
from state.store.schema.outreach import pauses, reached, reached_count, requests

# A sender that has not renewed its requests for this long is taken for dead.
LEASE_S = 3.0
# A minute over, because WhatsApp starts counting a little later than we do.
_REACH_S = 24 * 3600 + 60

# Built once, because they run for every message.
_SINCE = (requests.c.channel == bindparam("channel")) & (requests.c.ends_at_s > bindparam("since_s"))
_RECENT = select(func.count(), func.min(requests.c.ends_at_s)).where(_SINCE)
_TO_PHONE = select(requests.c.channel, requests.c.ends_at_s).where(requests.c.phone == bindparam("phone"))
_PAUSE = select(pauses.c.until_s, pauses.c.halt).where(pauses.c.channel == bindparam("channel"))
_BEGIN, _REACH = insert(requests), insert(reached)
_EXPIRE = delete(reached).where(reached.c.until_s <= bindparam("now_s"))
_PEOPLE = select(reached_count.c.people)
_ADD_PEOPLE = update(reached_count).values(people=reached_count.c.people + bindparam("more"))
_PROLONG = update(reached).where(reached.c.phone == bindparam("known"), reached.c.until_s > bindparam("now_s"))
_END = update(requests).where(requests.c.tracker == bindparam("ended"))


def next_turn_s(connection: Connection, channel: Channel, per_second: float, now_s: float) -> float:
    """A request keeps its place until a second after its answer.

    The provider saw it at some moment before that answer, so no delay on the way can crowd one of its seconds.
    """
    window_s = max(1, 1 / per_second)
    count, first_end_s = connection.execute(_RECENT, {"channel": channel, "since_s": now_s - window_s}).one()
    return now_s if count < max(1, int(per_second)) else float(min(first_end_s, now_s) + window_s)


def last_contact_s(connection: Connection, channel: Channel, phone: str, now_s: float) -> float:
    ends = [end_s for used, end_s in connection.execute(_TO_PHONE, {"phone": phone}) if used == channel]
    return float(min(max(ends, default=0), now_s))


def begin_request(connection: Connection, tracker: str, channel: Channel, phone: str, now_s: float) -> None:
    row = {"tracker": tracker, "channel": channel, "phone": phone, "ends_at_s": now_s + LEASE_S}
    connection.execute(_BEGIN, row)


def renew_requests(connection: Connection, trackers: Collection[str], now_s: float) -> None:
    connection.execute(update(requests).where(requests.c.tracker.in_(trackers)).values(ends_at_s=now_s + LEASE_S))


def end_request(connection: Connection, tracker: str, now_s: float, *, refused: bool) -> None:
    """A refused request counts against the rate, but it has not disturbed the person."""
    connection.execute(_END, {"ended": tracker, "ends_at_s": now_s} | ({"phone": None} if refused else {}))


def leased_trackers(connection: Connection, now_s: float) -> set[str]:
    return set(connection.scalars(select(requests.c.tracker).where(requests.c.ends_at_s > now_s)))


def forget_requests(connection: Connection, before_s: float) -> None:
    connection.execute(delete(requests).where(requests.c.ends_at_s < before_s))


def people_reached(connection: Connection, now_s: float) -> int:
    _count_people(connection, -connection.execute(_EXPIRE, {"now_s": now_s}).rowcount)
    people: int | None = connection.scalar(_PEOPLE)
    if people is None:
        people = connection.execute(select(func.count()).select_from(reached)).scalar_one()
        connection.execute(insert(reached_count).values(people=people))
    return people


def reach_again(connection: Connection, phone: str, now_s: float) -> bool:
    """False if this person does not count against the daily limit now."""
    return bool(connection.execute(_PROLONG, {"known": phone, "now_s": now_s, "until_s": now_s + _REACH_S}).rowcount)


def reach_anew(connection: Connection, phone: str, per_day: int, now_s: float) -> bool:
    """False if the daily limit has no place left."""
    if people_reached(connection, now_s) >= per_day:
        return False
    connection.execute(_REACH, {"phone": phone, "until_s": now_s + _REACH_S})
    _count_people(connection, 1)
    return True


def give_back_place(connection: Connection, phone: str) -> None:
    _count_people(connection, -connection.execute(delete(reached).where(reached.c.phone == phone)).rowcount)


def _count_people(connection: Connection, more: int) -> None:
    if more:
        connection.execute(_ADD_PEOPLE, {"more": more})


def read_pause(connection: Connection, channel: Channel) -> tuple[float, str | None]:
    """Until when the channel rests, and why if it is halted."""
    row = connection.execute(_PAUSE, {"channel": channel}).first()
    return (row.until_s, row.halt) if row else (0, None)


def write_pause(connection: Connection, channel: Channel, until_s: float, halt: str | None = None) -> None:
    if until_s > read_pause(connection, channel)[0]:
        connection.execute(delete(pauses).where(pauses.c.channel == channel))
        connection.execute(insert(pauses).values(channel=channel, until_s=until_s, halt=halt))
