import os
from contextlib import closing

from evals.faults.count import Count, count
from evals.faults.strikes import Strikes
from evals.faults.trial import Trial
from evals.loopback.carriers import HANG_UP
from evals.loopback.whatsapp import LoopbackWhatsApp
from state.outreach import Content, FilledTemplate, Outgoing
from state.settings import Settings
from state.store import Store
from tests.databases import require_postgres
from tools.outreach.sending.sender import send_ready


def test_a_small_campaign_loses_and_doubles_nothing_under_faults():
    require_postgres()
    preparing = (Strikes.kill_leader, Strikes.kill_helper, Strikes.restart_database)
    sending = (Strikes.kill_sender_before_answer, Strikes.restart_database)
    outcome = Trial(600, 1, 1, os.environ, print, preparing, sending).run()
    assert outcome.passed, outcome
    # Each provider twice took a message and spoilt its answer.
    assert outcome.count.in_doubt_arrived >= 4
    assert outcome.count.arrived > 0.9 * outcome.count.due


def test_the_count_sees_each_kind_of_failure(home):
    fine, doubled, swallowed, doubtful, stranger, never_queued = (f"+99900000000{number}" for number in range(6))
    template = FilledTemplate(name="advice", language="en", parameters=[], text="Water today.")
    content = Content(language="en", text=template.text, templates=[template])
    with LoopbackWhatsApp() as whatsapp, closing((store := Store(home)).database):
        settings = Settings(home=home, **whatsapp.settings())
        whatsapp.before = lambda request: whatsapp.acceptance(request) if f"+{request.to}" == swallowed else None
        whatsapp.after = lambda request: HANG_UP if f"+{request.to}" == doubtful else None
        for phone in (fine, doubled, swallowed, doubtful, stranger):
            store.outbox.queue(
                phone, Outgoing(purpose="advice", phone=phone, channel="whatsapp", content=content), None
            )
        assert send_ready(store, settings).counts == {"sent": 4, "in_doubt": 1}
        [first] = [one for one in whatsapp.accepted if f"+{one.to}" == doubled]
        log = [*whatsapp.accepted, first, first._replace(to=never_queued[1:])]
        counted = count([fine, doubled, swallowed, doubtful, never_queued], log, store)
        assert counted == Count(5, 5, lost=1, doubled=1, not_due=1, unrecorded=1, in_doubt=1, in_doubt_arrived=1)
        assert count([fine, doubled, doubtful, stranger], whatsapp.accepted, store).is_clean
    clean = Count(1, 1, 0, 0, 0, 0, 0, 0)
    faults = ({"lost": 1}, {"doubled": 1}, {"not_due": 1}, {"unrecorded": 1}, {"due": 0})
    assert [fault for fault in faults if clean._replace(**fault).is_clean] == []
