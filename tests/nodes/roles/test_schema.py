import pytest
from pydantic import BaseModel, Field

from evals.loopback.request import ModelRequest, schema_complaint
from nodes.roles.executor import call_schema
from nodes.roles.judge import Judgement
from nodes.roles.researcher import Assessment
from nodes.roles.schema import wire_schema
from nodes.roles.writer import Wording
from state.records import Plan
from tools.registry import installed
from tools.spec import Tool

CALLS = [call_schema(tool.name, tool.arguments) for tool in installed().tools.values() if isinstance(tool, Tool)]


def complaint(schema):
    return schema_complaint(ModelRequest("gemini", "", "", "", "", schema))


@pytest.mark.parametrize("answer", [Plan, Assessment, Wording, Judgement, *CALLS])
def test_every_schema_keeps_to_what_all_providers_accept(answer):
    assert complaint(answer.model_json_schema())
    assert not complaint(wire_schema(answer, {}))


def test_bounds_stay_on_our_side_and_choices_go_out():
    class Dose(BaseModel):
        product: str
        kg: float | None = Field(default=None, gt=0, description="As given.")

    assert wire_schema(Dose, {"product": ["urea"]})["properties"] == {
        "product": {"type": "string", "enum": ["urea"]},
        "kg": {"type": "number", "description": "As given."},
    }


@pytest.mark.parametrize("shape", [int | str, dict[str, str]])
def test_a_shape_that_a_provider_would_mangle_is_an_error(shape):
    class Odd(BaseModel):
        field: shape

    with pytest.raises(TypeError, match=r"Odd\.field"):
        wire_schema(Odd, {})
