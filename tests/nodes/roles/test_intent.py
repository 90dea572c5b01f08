from collections import Counter
from types import SimpleNamespace

import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import FeatureUnion, make_pipeline

from nodes.roles import intent
from nodes.roles.intent import job_probabilities
from tools.glossary.spelling import tokens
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


def taught(**examples):
    return SimpleNamespace(
        all_jobs=[SimpleNamespace(name=job, examples=listed.copy) for job, listed in examples.items()]
    )


@pytest.mark.parametrize("jobs", [2, 3])
def test_the_kept_arrays_predict_what_scikit_learn_does(jobs):
    examples = {job.name: job.examples()[:30] for job in installed().all_jobs[:jobs]}
    pairs = [(text, job) for job, listed in examples.items() for text in listed]
    correct = {word for text, _ in pairs for word in tokens(text)}

    def repeated(text):
        return " ".join(Counter(intent._features(text, correct)["words"]).elements())

    features = [
        ("letters", TfidfVectorizer(preprocessor=repeated, analyzer="char_wb", ngram_range=(3, 4), sublinear_tf=True)),
        ("words", TfidfVectorizer(preprocessor=repeated, token_pattern=r"\S+")),
        ("concepts", TfidfVectorizer(analyzer=lambda text: intent._concepts(text, correct), binary=True)),
    ]
    regression = LogisticRegression(C=10, class_weight="balanced", solver="newton-cg", tol=1e-3)
    pipeline = make_pipeline(FeatureUnion(features, transformer_weights=intent._WEIGHTS), regression)
    pipeline.fit(*zip(*pairs, strict=True))
    for text in ("", "7", "a plan, a plan for 20 or 30 ha of wheat", "गेहूं में पानी कब दें"):
        expected = dict(zip(pipeline.classes_, pipeline.predict_proba([text])[0], strict=True))
        assert job_probabilities(taught(**examples), text) == pytest.approx(expected, abs=1e-6)


def test_it_is_trained_again_only_when_its_examples_or_words_change(monkeypatch, tmp_path):
    train, trained = intent._train, []
    monkeypatch.setattr("state.array_cache.user_cache_path", lambda _: tmp_path / "cache")
    monkeypatch.setattr(intent, "_train", lambda examples: trained.append(examples) or train(examples))
    monkeypatch.setattr(intent, "_trained", intent._trained.__wrapped__)
    monkeypatch.setattr(intent, "_SHAPED_BY", [words := tmp_path / "words.csv"])
    sowing, selling = ["sow the seed"], ["sell at the market"]
    first, again = (job_probabilities(taught(a=sowing, b=selling), "seed") for _ in range(2))
    assert (first, len(trained)) == (again, 1)
    assert first["a"] > 0.5 > job_probabilities(taught(a=selling, b=sowing), "seed")["a"]
    words.write_text("seed")
    job_probabilities(taught(a=sowing, b=selling), "seed")
    assert len(trained) == 3


@pytest.mark.parametrize(
    ("text", "noted"),
    [
        ("I applied 200 kg urea per hectare on my wheat yesterday", "urea applied; 200 kg per ha"),
        ("We put 120 kg urea per ha on the barley on 3 March", "urea applied; 120 kg per ha"),
        ("Ik heb gisteren 200 kg KAS per hectare op mijn tarwe gestrooid", "KAS toegediend; 200 kg per ha"),
    ],
)
def test_with_no_farm_of_ones_own_what_was_spread_is_remembered(converse, text, noted):
    assert noted in converse().ask(text).answer
