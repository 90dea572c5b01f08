"""The console's controls: the words that stand for them, and rates typed over a plan's."""

import pytest

from state.errors import InputRefused
from tests.tools.fertilizer.documents.dossiers import MEADOW, dossier, sample
from tests.tools.fertilizer.verifier.farms import spread, wording
from tools.fertilizer.conversation import forms
from tools.fertilizer.conversation.arguments import PlanArguments
from tools.fertilizer.conversation.rate_edits import edit_rates
from tools.fertilizer.parser.calls import gather_calls
from tools.fertilizer.parser.message import read_message
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.wishes import STRATEGIES, Wish
from tools.language.detect import detect_language


@pytest.mark.parametrize(("language", "other"), [("nl", "en"), ("en", "nl")])
def test_a_controls_words_mean_its_call_in_its_language(language, other):
    plan = sample().model_copy(update={"wishes": [Wish(kind="avoid")]})
    switches = [{way: [one]} for one in STRATEGIES for way in ("strategies", "drop_strategies")]
    for change in [{}, {"drop_wishes": [1]}, *switches]:
        text, call = forms.revision(plan, PlanArguments(**change), wording(language))
        on = change.get("drop_strategies", [])
        scene = Scene(plan.farm.fields, plan.farm.products, True, has_plan=True, strategies=on, wishes=plan.wishes)

        assert gather_calls(read_message(text, language, scene), scene) == {call.tool: change}, text
        assert call.arguments == change
        assert detect_language(text, other) == language, text


def edited(plan, typed, language="nl"):
    return edit_rates(plan, plan.farm, typed, language, wording("en")).dossier.applications


@pytest.mark.parametrize(
    ("typed", "language", "kg_ha"),
    [("27,5", "nl", 27.5), (" 27.5 ", "nl", 27.5), ("27,5", "en", 27.5), ("1.500", "nl", 1500), ("1.500", "en", 1.5)],
)
def test_a_rate_is_read_as_its_writer_means_it(typed, language, kg_ha):
    assert [one.amount_kg_ha for one in edited(dossier([MEADOW], [spread("can", 200)]), {1: typed}, language)] == [
        kg_ha
    ]


@pytest.mark.parametrize("typed", ["", "-5", "nan", "1e3", "12 kg", "1,2,3", "100001", "٣"])
def test_what_is_no_rate_is_refused(typed):
    with pytest.raises(InputRefused, match="is not a rate"):
        edited(sample(), {1: typed})


def test_an_edit_changes_just_its_own_application():
    plan = sample()
    after = edited(plan, {1: "10", 3: "0"})
    assert set(after) - set(plan.applications) == {plan.applications[0].model_copy(update={"amount_kg_ha": 10_050})}
    assert set(plan.applications) - set(after) == {plan.applications[0], plan.applications[2]}

    same_day = dossier([MEADOW], [spread("can", 100), spread("can", 200), spread("can", 300, "04-05")])
    assert [one.amount_kg_ha for one in edited(same_day, {2: "250"})] == [100, 250, 300]

    twins = dossier([MEADOW], [spread("can", 100), spread("can", 100), spread("can", 300, "04-05")])
    with pytest.raises(InputRefused, match="cannot be changed on its own"):
        edited(twins, {2: "250"})
