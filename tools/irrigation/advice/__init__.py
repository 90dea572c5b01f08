"""Whether, when and how much to irrigate, for many plots at once."""

from tools.irrigation.advice.batch import advise
from tools.irrigation.advice.codes import CAUTIONS, REFUSALS
from tools.irrigation.advice.starts import first_day_needed

__all__ = ["CAUTIONS", "REFUSALS", "advise", "first_day_needed"]
