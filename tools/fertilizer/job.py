"""The fertilizer plan job."""

from pathlib import Path

from tools.fertilizer.conversation import arguments as named
from tools.fertilizer.conversation import checks, farm_tools, plan_tools
from tools.fertilizer.conversation.desk import scene
from tools.fertilizer.conversation.plan_tools import PlanOutput
from tools.fertilizer.conversation.search import find_fertilizer
from tools.fertilizer.conversation.show_plan import show_plan
from tools.fertilizer.parser.planning import FertilizerParser
from tools.fertilizer.sources.kinds import FILE_KINDS
from tools.fertilizer.wishes import Where
from tools.spec import Job, Tool, ToolOutput

JOBS = [
    Job(
        name="fertilizer_plan",
        summary="Fertilizer and manure plans for a Dutch farm: making, revising, checking and accepting one, and "
        "questions about that farm's fields, nutrient advice, legal norms and fertilizers.",
        folder=Path(__file__).parent,
        tools=[
            Tool(
                named.DESCRIBE_FARM,
                "Lists the fields with crop, area and soil analysis, what the files gave, and what is still needed.",
                Where,
                ToolOutput,
                farm_tools.describe_farm,
            ),
            Tool(
                named.UPDATE_FARM,
                "Records facts that the user states: year, soil, crops, lab advice, stock, prices, what was spread.",
                named.UpdateArguments,
                ToolOutput,
                farm_tools.update_farm,
            ),
            Tool(
                named.NUTRIENT_ADVICE,
                "What the crops need per hectare, for the farm or for some fields.",
                named.AdviceArguments,
                ToolOutput,
                farm_tools.nutrient_advice,
            ),
            Tool(
                named.LEGAL_NORMS,
                "The legal room for manure, nitrogen, phosphate and Renure, how much is used, and spreading periods.",
                named.NormsArguments,
                ToolOutput,
                farm_tools.legal_norms,
            ),
            Tool(
                named.FIND_FERTILIZER,
                "Contents, price and stock of products: from the farm's inventory, then from the catalogue.",
                named.SearchArguments,
                ToolOutput,
                find_fertilizer,
            ),
            Tool(
                named.CHECK_PLAN,
                "Verifies the user's own plan, attached or stated, against the law and the advice. Optimises nothing.",
                named.CheckArguments,
                PlanOutput,
                plan_tools.check_plan,
            ),
            Tool(
                named.MAKE_PLAN,
                "Solves for the legal least-cost plan, or revises the last one, with strategies and wishes.",
                named.PlanArguments,
                PlanOutput,
                plan_tools.make_plan,
            ),
            Tool(
                named.SHOW_PLAN,
                "From the last plan: a field's rates, costs per hectare, savings, what to order, the work by day, "
                "nutrients given, binding limits, shortfalls, warnings, downloads or versions.",
                named.ShowArguments,
                ToolOutput,
                show_plan,
            ),
            Tool(
                named.ACCEPT_PLAN,
                "Asks for the approval that verifies a plan again and stores it as a version.",
                named.AcceptArguments,
                PlanOutput,
                plan_tools.accept_plan,
            ),
        ],
        file_kinds=FILE_KINDS,
        parser=FertilizerParser(scene),
        result_checks=[checks.check_plans, checks.check_amounts],
        officer_checks=[checks.check_officer_rates],
        release_checks=[checks.check_on_release],
        takes_orders=True,
    )
]
