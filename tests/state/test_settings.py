import pytest

from state.errors import InputRefused
from state.settings import ROLES, load_settings


@pytest.mark.parametrize("provider", ["bedrock", "gemini"])
def test_a_providers_name_gives_the_planner_and_the_judge_other_models_than_the_writer(monkeypatch, provider):
    monkeypatch.setenv("HEADLAND_MODEL", provider)
    models = {role: load_settings().model_for(role) for role in ROLES}
    assert {model.provider for model in models.values()} == {provider}
    assert len({models["planner"], models["writer"], models["judge"]}) == 3


def test_one_role_can_be_overridden(monkeypatch):
    monkeypatch.setenv("HEADLAND_MODEL", "bedrock:some.model-v1:0")
    monkeypatch.setenv("HEADLAND_JUDGE_MODEL", "builtin")
    assert load_settings().model_for("writer") == ("bedrock", "some.model-v1:0")
    assert load_settings().model_for("judge") is None


def test_a_currency_without_a_limit_meets_the_lowest(monkeypatch):
    monkeypatch.setenv("HEADLAND_COST_THRESHOLD", "eur=250,INR=12000")
    assert [load_settings().cost_limit_per_ha(code) for code in ("EUR", "INR", "CHF", "")] == [250, 12000, 250, 250]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MODEL", "gpt"),
        ("COST_THRESHOLD", "lots"),
        ("COST_THRESHOLD", "nan"),
        ("MAX_TOKENS", "-1"),
        ("DATABASE_URL", "x"),
    ],
)
def test_a_bad_setting_is_refused_by_name(monkeypatch, name, value):
    monkeypatch.setenv(f"HEADLAND_{name}", value)
    with pytest.raises(InputRefused, match=f"^HEADLAND_{name}: "):
        load_settings()
