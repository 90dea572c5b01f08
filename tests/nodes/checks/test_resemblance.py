import pytest

from evals import prose_checks
from nodes.checks.resemblance import FAULTS, examples, resembled_faults
from tests.nodes.checks.test_own_words import codes
from tools.language.lexicons import lexicons


@pytest.mark.parametrize(
    ("code", "language", "prose"),
    [
        ("claimed_act", "en", "The contractor has been lined up for you."),
        ("unknown_name", "en", "A grower in your village got a better crop this way."),
        ("unbacked_quantity", "en", "Keep the water running until the furrows are brimming."),
    ],
)
def test_a_fault_that_no_list_holds_is_refused(code, language, prose):
    assert prose not in dict(examples(language))
    assert not prose_checks.by_the_lists(prose, language)
    assert codes(f"The range is wide. {prose}", language) == {code}


@pytest.mark.parametrize(
    "prose",
    ["Never ignore the waiting period.", "I compared your dose with the label.", "Let your field officer know.", "…"],
)
def test_words_that_only_look_like_one_pass(prose):
    assert codes(prose, "en") == set()


def test_only_a_reply_that_cites_may_speak_of_a_source():
    prose = "A well-known agronomy textbook recommends the same."
    assert [one.code for one in resembled_faults(prose, "en", cites=False)] == ["source_not_retrieved"]
    assert resembled_faults(prose, "en", cites=True) == []


def test_a_language_without_examples_has_only_the_lists():
    assert resembled_faults("The contractor has been lined up for you.", "xx", cites=False) == []


@pytest.mark.parametrize("language", lexicons())
def test_each_language_has_examples_of_each_kind_and_none_stands_twice(language):
    assert {heading for _, heading in examples(language)} == {"fine", "excess", *FAULTS}
    assert len(dict(examples(language))) == len(examples(language))


def test_cross_validation_judges_each_example_once_and_the_classifier_adds_to_the_lists():
    found = list(prose_checks.verdicts("mr"))
    assert len(found) == len(examples("mr"))
    added = [heading for heading, by_lists, by_classifier in found if by_classifier and not by_lists]
    assert added.count("fine") < len(added) / 4
