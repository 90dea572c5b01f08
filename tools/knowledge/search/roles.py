"""What some glossary entries mean for a search, beyond being words to find."""


def _ids(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


MONTHS = _ids("january february march april may june july august september october november december")
TIME_UNITS = _ids("fortnight month minute day year week hour")
AREA_UNITS = _ids("acre hectare guntha bigha")
AMOUNT_UNITS = _ids(
    "kilogram gram_weight quintal tonne litre millilitre metre centimetre millimetre inch foot percent degree bag"
)
UNITS = TIME_UNITS | AREA_UNITS | AMOUNT_UNITS

# A question with one of these wants a figure, or a time.
ASKS_AN_AMOUNT = _ids(
    "how_much dose seed_rate spacing depth premium economic_threshold price cost subsidy waiting_period"
)
ASKS_A_TIME = _ids("time when sowing_time deadline date waiting_period")
# These tell the form of the answer, or only pad the question. A passage that lacks them answers as well.
LIGHT = UNITS | _ids(
    "dose time date one more level equal farmer plant orchard season risk cultivation supply new method scheme "
    "government agriculture"
)

REMEDIES = _ids("spray drench neem trichogramma trichoderma trap pheromone_trap sticky_trap bait weeding")
# Advice for one of these is not the general advice, and comes second unless it was asked for.
SPECIAL_CASES = _ids("rainfed late ratoon nursery organic sri aerobic direct sodic zero_tillage fertigation")

# Other entries that go some way to meet one: a heading "Sowing" is where the sowing time stands.
STANDS_IN: dict[str, dict[str, float]] = {
    "irrigated": {"irrigation": 0.85},
    "sowing": {"plant": 0.7},
    "sowing_time": {"sowing": 0.85, "transplanting": 0.6, "plant": 0.7},
    "seed_rate": {"seed": 0.7},
    "spray": {"control": 0.7},
    "wait": {"waiting_period": 1},
    "stop": {"waiting_period": 0.8},
    "waiting_period": {"wait": 0.8},
    "eligibility": {"beneficiary": 0.6},
    "instalment": {"premium": 0.6},
    "cultivation": {"sowing": 0.7, "land_preparation": 0.7, "soil": 0.6},
    "fertiliser": {"nutrient": 0.8},
    "nutrient": {"fertiliser": 0.9},
    "water": {"irrigation": 1},
}

# The answer differs from crop to crop, so a passage about no crop in particular does not give it.
OF_ONE_CROP = _ids(
    "variety seed_rate sowing sowing_time spacing depth fertiliser irrigation harvest yield duration propagation "
    "cultivation pruning transplanting intercropping price climate"
)
OF_A_SCHEME = _ids(
    "subsidy premium claim eligibility exclusion registration documents helpline loan deadline insurance scheme "
    "instalment beneficiary"
)
OF_A_PEST = _ids("control dose economic_threshold waiting_period symptom")
# A question about water with one of these asks for the crop's schedule, not for a decision on one field.
IN_A_SCHEDULE = _ids("first second third fourth fifth sixth seventh stage critical total harvest")
# Asked together, these want today's news, which no stored document has.
NOW = _ids("tomorrow these_days today")
NEWS = _ids("weather msp temperature monsoon instalment rain market price")
