"""The campaign's batch tool. Each phase is imported when it runs, since every conversation loads this file."""

from state.campaigns import Form, Framing, Segment, SegmentWording
from state.errors import InputRefused
from state.records import Finding
from tools.batch import Batch
from tools.campaign.run.outputs import PREPARE
from tools.spec import ToolOutput

_ASSESS, _FILL = "assess", "fill"


class PrepareCampaign:
    name = PREPARE

    def prepare(self, batch: Batch) -> list[Segment]:
        from tools.campaign.run.enrolling import enrol
        from tools.campaign.run.segments import segments_of

        campaign = batch.store.campaigns.get(batch.id)
        if campaign.thread_id != batch.request.thread_id or campaign.is_prepared:
            raise InputRefused(f"Campaign {batch.id} is not waiting to be prepared in this conversation.")
        if campaign.stage == "requested":
            enrol(batch, campaign)
        batch.run_chunks(_ASSESS, "Balancing water", batch.store.campaign_rows.chunks(batch.id, "pending"))
        return segments_of(batch)

    def check_framing(self, batch: Batch, segment: Segment, form: Form, framing: Framing) -> list[Finding]:
        from tools.campaign.run.segments import framing_faults

        return framing_faults(batch, segment, form, framing)

    def keep_wording(self, batch: Batch, segment: Segment, wording: SegmentWording) -> None:
        from tools.campaign.advisory.templates import propose

        if (framing := wording.framings.get("template")) and (framing.opening or framing.closing):
            propose(batch.store, batch.words, segment, framing)
        batch.store.campaigns.keep_wording(batch.id, segment.id, wording)

    def wordings(self, batch: Batch) -> dict[str, SegmentWording]:
        return batch.store.campaigns.wordings(batch.id)

    def reduce(self, batch: Batch) -> ToolOutput:
        from tools.campaign.run.review import review

        batch.run_chunks(_FILL, "Checking messages", batch.store.campaign_rows.chunks(batch.id, "assessed"))
        return review(batch)

    def work(self, batch: Batch, phase: str, chunk: int) -> None:
        from tools.campaign.run.assessing import assess
        from tools.campaign.run.filling import fill

        {_ASSESS: assess, _FILL: fill}[phase](batch, chunk)
