"""The codes that reports and replies word. They are public, and never change."""

CAUTIONS = {
    "no_forecast": "There is no rain forecast, so the coming days are taken to be dry and like the last week.",
    "weather_gap": "Some past weather is missing. Whatever it was, the advice would be the same.",
    "sensor_stale": "The soil sensor's last reading is too old, and was ignored.",
    "sensor_flat": "The soil sensor's reading does not change, and was ignored.",
    "sensor_implausible": "The soil sensor's reading is not possible, and was ignored.",
    "sensor_not_used": "The soil sensor was not used: the field is ponded, or was watered or sown since the reading.",
    "sensor_uncalibrated": "The soil sensor has no field-capacity reading of its own, so the soil's usual one is used.",
    "sensor_disagrees": "The soil sensor and the water balance differ widely. Check the soil by hand.",
    "first_stage": "The crop is young, and the balance is least sure then. Check the soil by hand.",
    "borrowed_figures": "FAO-56 has no figures for this crop, so those of a similar crop are used.",
    "harvest_estimated": "The harvest date is estimated from the crop's usual season. A later variety may need water.",
    "dry_in_hold": "The soil is very dry, but water can harm the crop at this stage. Ask a field officer.",
    "partial_refill": "One watering will not refill the soil, so the field will need water again sooner than usual.",
    "long_pumping": "The pump must run for more than 24 hours. Water the field in parts.",
}

# `NoAdvice.days` holds the sowing date, the irrigation's date, or every missing day of weather.
REFUSALS = ("unknown_crop", "unknown_soil", "not_sown_yet", "season_over", "irrigated_in_future", "weather_missing")
