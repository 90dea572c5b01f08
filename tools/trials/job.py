"""The yield what-if job."""

from pathlib import Path

from tools.spec import FileKind, Job, Tool, ToolOutput
from tools.trials.best_rate import BEST_RATE, BestRate, BestRateArguments, best_rate
from tools.trials.certainty import HOW_SURE, HowSureArguments, how_sure
from tools.trials.checks import check_numbers, check_subject
from tools.trials.comparison import (
    COMPARE_OPTIMA,
    COMPARE_RESPONSES,
    Comparison,
    OptimaArguments,
    ResponsesArguments,
    compare_optima,
    compare_responses,
)
from tools.trials.officer_limits import check_officer_numbers
from tools.trials.outline import outline_trial
from tools.trials.parser.planning import TrialParser
from tools.trials.sample import sample_files
from tools.trials.scout import SCOUT, ScoutArguments, scout_trial
from tools.trials.selection import Dataset
from tools.trials.summary import (
    DESCRIBE,
    SUMMARISE,
    DescribeArguments,
    Summary,
    SummaryArguments,
    describe_table,
    summarise_yield,
)
from tools.trials.trial import FILE_KIND
from tools.trials.what_if import WHAT_IF, WhatIf, WhatIfArguments, yield_what_if

JOBS = [
    Job(
        name="yield_what_if",
        summary="What a field trial table says: what-ifs on one or two factors, the best rate, rankings and means.",
        folder=Path(__file__).parent,
        tools=[
            Tool(
                SCOUT,
                "Finds the table, crop and columns, and checks that there is enough data. One for each crop.",
                ScoutArguments,
                Dataset,
                scout_trial,
            ),
            Tool(
                WHAT_IF,
                "Yield at given values of the scouted factors, its change from the present, and the margin.",
                WhatIfArguments,
                WhatIf,
                yield_what_if,
            ),
            Tool(
                BEST_RATE,
                "The economic optimum of one scouted factor, or the value at which yield levels off, as a range.",
                BestRateArguments,
                BestRate,
                best_rate,
            ),
            Tool(
                COMPARE_RESPONSES,
                "Which crop, site, year or variety responds most or least to one scouted factor.",
                ResponsesArguments,
                Comparison,
                compare_responses,
            ),
            Tool(
                COMPARE_OPTIMA,
                "What best_rate gives, for each crop, site, year or variety apart.",
                OptimaArguments,
                Comparison,
                compare_optima,
            ),
            Tool(
                HOW_SURE,
                "Whether the response to the scouted factors is more than chance, and what it rests on.",
                HowSureArguments,
                ToolOutput,
                how_sure,
                remembered=False,
            ),
            Tool(
                SUMMARISE,
                "Mean yield of the scouted rows, overall or ranked by site, year, variety or another column.",
                SummaryArguments,
                Summary,
                summarise_yield,
            ),
            Tool(
                DESCRIBE,
                "Tells the user which crops, factors, sites and years a table holds. Needs no scout.",
                DescribeArguments,
                ToolOutput,
                describe_table,
                remembered=False,
            ),
        ],
        file_kinds=[FileKind(FILE_KIND, outline_trial, sample_files, catch_all=True)],
        parser=TrialParser(),
        result_checks=[check_subject, check_numbers],
        officer_checks=[check_officer_numbers],
    )
]
