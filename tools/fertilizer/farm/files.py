"""Reads farm files and plan files."""

from pydantic import BaseModel

from state.errors import InputRefused
from state.untrusted import clean
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.product import Application
from tools.tables.json_objects import read_json, validated


class _PlanFile(BaseModel):
    """Other keys are allowed, so that the output of `plan` can be checked again."""

    applications: list[Application]


def read_farm(name: str, content: bytes) -> Farm:
    given = read_json(name, content)
    if isinstance(given, dict) and "applications" in given and "fields" not in given:
        raise InputRefused(f"{name} is a plan file, where a farm file is needed.")
    return validated(name, Farm, given)


def read_plan(name: str, content: bytes, farm: Farm) -> list[Application]:
    applications = validated(name, _PlanFile, read_json(name, content)).applications
    try:
        farm.require_known(applications, "applications")
    except ValueError as fault:
        raise InputRefused(f"{name}, {clean(str(fault))}.") from None
    return applications
