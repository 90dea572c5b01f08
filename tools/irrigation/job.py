"""The irrigation job: whether, when and how much one farmer should irrigate."""

from pathlib import Path

from tools.irrigation.conversation.checks import check_crop, check_limits, check_officer_words
from tools.irrigation.conversation.conditions import WEATHER_FILES
from tools.irrigation.conversation.output import ADVISE, Watering, WateringQuestion
from tools.irrigation.conversation.parser import IrrigationParser
from tools.irrigation.conversation.tool import irrigation_advice
from tools.irrigation.sensors.files import SENSOR_KIND, outline_sensors
from tools.outreach.conversation import tools as outreach
from tools.spec import FileKind, Job, Tool

JOBS = [
    Job(
        name="irrigation",
        summary="Whether, when and how much one farmer should irrigate their own field, from its water balance.",
        folder=Path(__file__).parent,
        tools=[
            Tool(
                ADVISE,
                "Yes or no, the day, and the amount in mm and pump hours, for the fields in field memory. It asks for "
                "whatever field memory lacks.",
                WateringQuestion,
                Watering,
                irrigation_advice,
            ),
            *outreach.TOOLS,
        ],
        file_kinds=[WEATHER_FILES, FileKind(SENSOR_KIND, outline_sensors)],
        parser=IrrigationParser(),
        result_checks=[check_limits, check_crop],
        officer_checks=[check_officer_words],
        release_checks=outreach.RELEASE_CHECKS,
    )
]
