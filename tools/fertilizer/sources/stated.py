"""What the conversation's tools ask of the sources, once there is a farm."""

from state.statements import Statement, count
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.product import Application
from tools.fertilizer.sources.applications import applications_from, from_rows, with_applied
from tools.fertilizer.sources.assemble import FarmFile
from tools.fertilizer.sources.lookup import one_product, select_fields
from tools.fertilizer.sources.read_back import read_back
from tools.fertilizer.sources.reading.contents import read_contents
from tools.fertilizer.sources.report import Report, said

__all__ = ["applications_from", "one_product", "read_applications", "read_back", "select_fields"]


def read_applications(file: FarmFile, farm: Farm) -> tuple[Farm, list[Application], list[Statement]]:
    """A plan's planned applications. Those that it marks as carried out join the farm's, and count once."""
    contents, report = read_contents(file.name, file.content), Report()
    farm = with_applied(farm, contents.passes, report)
    farm, planned = from_rows([row for row in contents.passes if row.status in ("planned", "unstated")], farm, report)
    report.detail("plan_read", file=file.name, read=count(len(planned), "applications"))
    report.extend(contents.notes_on_passes)
    for row in contents.passes:
        if row.status == "cancelled":
            report.row("refused", row.source, row.row, said("reason.cancelled"), "detail")
        elif row.status == "unstated":
            report.warn("status_unstated", file=file.name)
    return farm, planned, report.statements()
