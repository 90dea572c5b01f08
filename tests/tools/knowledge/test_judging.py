"""The built-in researcher's follow-ups."""

from state.records import Passage
from state.research import Part
from tools.knowledge.extractive.judging import judge_passages
from tools.spec import Request


def judged(question, text, match):
    passage = Passage(file="guide.md", text=text, crops=["wheat"], match=match, found_for=question)
    return judge_passages(Part(question=question, searches=[]), [passage], Request(question, "en", [], lambda _: b""))


def test_a_topic_that_the_quote_leaves_out_is_searched_next():
    assessment = judged("wheat seed rate spacing", "The seed rate is 100 kg per hectare.", 0.8)
    assert (assessment.answered, [one.question for one in assessment.follow_ups]) == (False, ["wheat spacing"])


def test_only_a_weak_match_is_followed_up_with_what_it_names():
    question, text = "When after sowing is the critical stage of late wheat?", "The critical stage is tillering."
    [follow_up] = judged(question, text, 0.3).follow_ups
    assert {"sowing", "late", "wheat", "tillering"} <= set(follow_up.question.split())
    assert "critical" not in follow_up.question
    assert judged(question, text, 0.8).follow_ups == []
