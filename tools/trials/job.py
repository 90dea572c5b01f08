"""The yield what-if job."""

from pathlib import Path

from tools.spec import FileKind, Job, Tool, ToolOutput
from tools.trials.best_rate import BEST_RATE, BestRate, BestRateArguments, best_rate
from tools.trials.checks import check_numbers, check_subject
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
