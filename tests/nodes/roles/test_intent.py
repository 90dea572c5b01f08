import pytest

from nodes.roles.intent import job_probabilities
from tools.registry import installed


@pytest.mark.parametrize(
    ("text", "job"),
    [
        ("gehu me khad kitna dale", "research"),
        ("when is the first irrigation in lentil", "research"),
        ("INFORMATION REGARDING FUNGISIDE", "research"),
        ("farmer asked about pension registration", "research"),
        ("ದಾಳಿಂಬೆಯಲ್ಲಿ ಥ್ರಿಪ್ಸ್", "research"),
        ("should I water my lentils today, it rained on Sunday", "irrigation"),
        ("आज कांद्याला पाणी देऊ का", "irrigation"),
        ("రైతులందరికీ వర్షం గురించి సందేశం పంపు", "campaign"),
        ("verdeel mijn drijfmest over alle percelen", "fertilizer_plan"),
        ("நைட்ரஜனை 90 ஆகக் குறைத்தால் மகசூல் என்ன ஆகும்", "yield_what_if"),
        ("who wrote this song", "out_of_scope"),
    ],
)
def test_wording_that_is_not_among_the_examples(text, job):
    assert text not in installed().jobs[job].examples()
    probabilities = job_probabilities(installed(), text)
    assert max(probabilities, key=probabilities.get) == job


def test_no_example_teaches_two_jobs():
    examples = [example for job in installed().all_jobs for example in set(job.examples())]
    assert len(examples) == len(set(examples))


@pytest.mark.parametrize("sample_data", [True, False])
def test_a_varietys_yield_is_looked_up_and_not_predicted(converse, sample_data):
    assert converse().ask("yield of Pusa 1121", sample_data=sample_data).job == "research"


def test_a_script_without_a_lexicon_gets_a_reply_in_english(converse):
    reply = converse().ask("ধানের পাতা হলুদ হয়ে যাচ্ছে ১২ দিন", sample_data=False)
    assert reply.language == "en"
    assert reply.answer
