"""The main crop: the cultivation that stands longest from 15 May to 15 July."""

from datetime import date

from tools.fertilizer.farm.field import Cultivation, Field

GREEN_FALLOW = 6794


def main_crop(field: Field, year: int) -> Cultivation:
    """Where nothing stands, the law takes the field as green fallow."""
    first, last = date(year, 5, 15), date(year, 7, 15)

    def days(one: Cultivation) -> int:
        return (min(one.last_day, last) - max(one.start, first)).days

    # On a tie the codes are compared as text.
    candidates = sorted((one for one in field.grown(year) if days(one) > 0), key=lambda one: str(one.crop_code))
    return max(candidates, key=days) if candidates else Cultivation(crop_code=GREEN_FALLOW, start=first)
