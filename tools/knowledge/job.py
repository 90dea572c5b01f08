"""The research job: cited answers from documents, label checks, and field memory."""

from dataclasses import replace
from pathlib import Path

from tools.fields import tools as memory
from tools.knowledge.crop_choices import crops_to_offer
from tools.knowledge.emergency import emergency_notices
from tools.knowledge.extractive.judging import judge_passages
from tools.knowledge.extractive.splitting import split_question
from tools.knowledge.outline import outline_library
from tools.knowledge.parser import ResearchParser
from tools.knowledge.search.finding import search_library
from tools.knowledge.telling import tell_quote
from tools.labels.tool import CHECK_LABEL
from tools.spec import Job, ResearchTool

RESEARCH = ResearchTool(
    name="research",
    summary="Searches the operator's documents, follows up within a budget, and returns quotes with their pages. "
    "Each pesticide in them is checked against its label.",
    search=search_library,
    outline=outline_library,
    tell=tell_quote,
    notices=emergency_notices,
    built_in_split=split_question,
    built_in_assess=judge_passages,
    crops=crops_to_offer,
)

JOBS = [
    Job(
        name="research",
        summary="Any other farming question (pests, crop care, general fertiliser and irrigation practice, pesticides, "
        "schemes), answered only from documents and labels. Also what a farmer tells or asks about their own fields.",
        folder=Path(__file__).parent,
        tools=[RESEARCH, *(replace(tool, stands_alone=True) for tool in (CHECK_LABEL, *memory.TOOLS))],
        parser=ResearchParser(),
    )
]
