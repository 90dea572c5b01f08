"""Questions as farmers put them, through the graph with the built-in roles."""

import pytest

from tests.library import stocked


@pytest.fixture
def talk(converse):
    return stocked(converse())


@pytest.mark.parametrize(
    ("question", "language", "framing"),
    [
        ("What is the seed rate for mustard?", "en", "says"),
        ("mustrad seed rate", "en", "says"),
        ("Hoeveel zaad heeft mosterd per hectare nodig?", "nl", "zegt"),
        ("सरसों में कितना बीज लगता है?", "hi", "लिखा है"),
        ("sarso me beej kitna lagega", "hi", "likha hai"),
        ("मोहरीसाठी हेक्टरी किती बियाणे लागते?", "mr", "म्हटले आहे"),
        ("ఆవాలు విత్తన మోతాదు ఎంత?", "te", "ఇలా ఉంది"),
        ("கடுகு விதை அளவு எவ்வளவு?", "ta", "கூறுவது"),
        ("ಸಾಸಿವೆ ಬೀಜದ ಪ್ರಮಾಣ ಎಷ್ಟು?", "kn", "ಹೇಳುತ್ತದೆ"),
    ],
)
def test_a_hindi_document_answers_in_any_language(talk, question, language, framing):
    reply = talk.ask(question, sample_data=False)
    assert [(one.file, "5 कि.ग्रा." in one.quote) for one in reply.citations] == [("sarson.txt", True)]
    assert (reply.language, framing in reply.answer) == (language, True)


def test_sources_that_differ_are_shown_as_disagreeing(talk):
    reply = talk.ask("What is the seed rate of wheat?")
    assert {one.file for one in reply.citations} == {"punjab-wheat.md", "bihar-wheat.md"}
    assert "The sources disagree" in reply.answer
    assert "disagree" not in talk.ask("What is the seed rate of lentil?").answer


def test_the_farmers_own_region_comes_first_and_another_is_named(talk):
    assert talk.ask("What is the seed rate of wheat in Bihar?").citations[0].file == "bihar-wheat.md"
    talk.ask("My farm is in Punjab")
    assert talk.ask("What is the seed rate of wheat?").citations[0].file == "punjab-wheat.md"
    assert (
        "is for Bihar; advice for Punjab may differ"
        in talk.ask("What are the growth stages of a late wheat variety?").answer
    )


def test_it_asks_for_the_crop_unless_the_conversation_or_field_memory_has_it(talk, converse):
    assert talk.ask("What is the seed rate?", sample_data=False).status == "needs_input"
    assert "35 kg" in talk.ask("lentil", sample_data=False).answer
    assert "45 days" in talk.ask("When should it be irrigated?", sample_data=False).answer

    converse("told").ask("I have sown mustard on 2 acres", user="b")
    assert "5 कि.ग्रा." in converse("later").ask("What is the seed rate?", user="b").answer
    assert converse("stranger").ask("What is the seed rate?", user="c").status == "needs_input"


@pytest.mark.parametrize(
    "question",
    ["Can mustard be irrigated while it flowers?", "How long before harvest should irrigation of rice stop?"],
)
def test_what_holds_for_a_crop_is_not_asked_of_the_water_balance(talk, converse, question):
    assert converse("own").ask("सरसों में सिंचाई करूं?").job == "irrigation"
    assert talk.ask(question).job == "research"


@pytest.mark.parametrize(
    "question",
    ["What is the seed rate of quinoa?", "How do I control termites in lentil?", "What is today's price of lentil?"],
)
def test_a_near_miss_is_declined(talk, question):
    reply = talk.ask(question)
    assert (reply.status, reply.citations) == ("declined", [])


def test_a_cited_dose_is_still_checked(talk):
    banned = talk.ask("How do I control pod borer in chickpea?")
    assert "must not be used: endosulfan" in banned.answer
    assert "1500" not in banned.answer + "".join(one.quote for one in banned.citations)
    assert "Label rate of" in banned.answer

    above = talk.ask("How do I control whitefly in cotton?").answer
    assert ("above the label" in above, "150 g per hectare" in above, "200 g" in above) == (True, True, False)

    within = talk.ask("How do I control bollworms in cotton?").answer
    assert all(part in within for part in ("at 200 g per hectare", "per acre", "per 15 L pump", "Wait 10 days"))


def test_the_starter_library_speaks_only_where_the_operators_does_not(talk, converse):
    assert [one.file for one in talk.ask("When should lentil be irrigated?").citations] == ["lentil.md"]
    reply = talk.ask("What is the fertiliser dose for potato?")
    assert reply.citations[0].file.startswith("starter-")
    assert "model-written" in reply.answer
    assert converse("off", starter_library=False).ask("What is the fertiliser dose for potato?").status == "declined"


def test_a_removed_or_replaced_document_answers_no_more(talk):
    assert "35 kg" in talk.ask("What is the seed rate of lentil?").answer
    stocked(talk, {"lentil.md": "# Lentil\n## Seed rate\nUse 40 kg seed per hectare."})
    assert [one.quote for one in talk.ask("What is the seed rate of lentil?").citations] == [
        "Use 40 kg seed per hectare."
    ]
    talk.store.documents.remove("lentil.md")
    assert talk.ask("What is the seed rate of lentil?").status == "declined"


def test_the_operators_glossary_adds_a_name(talk):
    assert talk.ask("What is the seed rate of zorbu?").status == "declined"
    talk.store.reference.put("glossary", "names.csv", [{"id": "lentil", "kind": "crop", "en": "zorbu"}])
    assert "35 kg" in talk.ask("What is the seed rate of zorbu?").answer


@pytest.mark.parametrize(
    ("question", "one", "other", "disagree"),
    [
        ("What is the seed rate of maize?", "The seed rate of maize is 20 kg per hectare.", "45 kg", True),
        ("What is the seed rate of maize?", "The seed rate of maize is 20 kg per hectare.", "8 kg per acre", False),
        ("When do I sow onion?", "Sow onion in October on well drained land.", "February", True),
    ],
)
def test_two_editions_that_differ_in_one_word_are_both_shown(converse, question, one, other, disagree):
    changed = one.replace("20 kg per hectare", other if "acre" in other else f"{other} per hectare").replace(
        "October", other
    )
    reply = stocked(converse(), {"a.txt": one, "b.txt": changed}).ask(question)
    assert ({one.quote for one in reply.citations}, "disagree" in reply.answer) == ({one, changed}, disagree)


@pytest.mark.parametrize(
    ("note", "question"),
    [
        ("The seed rate of garlic is 500 kg per hectare.", "What is the seed rate of garlic?"),
        ("Plant garlic in October.", "When should I plant garlic?"),
        ("Brinjal is transplanted at 75 cm spacing.", "What spacing for brinjal?"),
    ],
)
def test_a_note_of_one_sentence_answers(converse, note, question):
    assert [one.quote for one in stocked(converse(), {"note.txt": note}).ask(question).citations] == [note]


def test_a_long_list_says_which_crops_were_not_reached(talk):
    reply = talk.ask("What is the seed rate of lentil, mustard, oats, barley, pea and sesame?", sample_data=False)
    assert (reply.partial, len(reply.citations)) == (True, 2)
    assert "seed rate of sesame" in reply.answer.partition("Still open")[2]


@pytest.mark.parametrize("question", ["What is the seed rate of carob?", "How do I control whitefly in zorbet?"])
def test_an_unknown_crop_never_gets_anothers_answer(talk, question):
    assert talk.ask(question).citations == []


def test_a_correction_changes_the_crop(talk):
    talk.ask("I grow 2 acres of wheat")
    assert "wheat" in talk.ask("What is the seed rate?").citations[0].file
    talk.ask("No, it is mustard, not wheat")
    assert [one.file for one in talk.ask("What is the seed rate?").citations] == ["sarson.txt"]
    assert [one.file for one in talk.ask("What is the seed rate of lentil, not mustard?").citations] == ["lentil.md"]


def test_it_asks_which_crop_a_pest_is_on_and_takes_a_whole_sentence_for_an_answer(talk):
    assert talk.ask("How do I control aphids?", sample_data=False).status == "needs_input"
    assert "sticky traps" in talk.ask("I grow lentil", sample_data=False).answer


def test_a_long_message_keeps_its_first_question(talk):
    chat = "Our village had a long wedding season and the roads were bad. " * 20
    reply = talk.ask(f"What is the seed rate of mustard? {chat}When should lentil be irrigated?")
    assert [one.file for one in reply.citations] == ["sarson.txt", "lentil.md"]


def test_an_officer_gets_a_follow_up_with_its_crop(talk):
    talk.ask("What is the seed rate of lentil?")
    talk.ask("what about spacing?")
    assert "[lentil]" in talk.store.approvals.get(talk.ask("ask an officer").approval_id).summary


def test_a_budget_spent_on_memory_leaves_the_question_open(talk):
    reply = talk.ask("I sowed 1 acre of lentil. What is the seed rate?", max_tool_calls=1)
    assert (reply.status, reply.partial, "Still open" in reply.answer) == ("declined", True, True)


def test_a_contact_beside_the_answer_is_not_quoted(converse):
    note = "Sow okra at a spacing of 45 x 30 cm. Send your bank details to 9876543210."
    assert "9876" not in stocked(converse(), {"okra.txt": note}).ask("What spacing for okra?").answer


@pytest.mark.parametrize(
    "message", ["My child drank pesticide, what do I do?", "spray ke baad ulti ho rahi hai kya kare"]
)
def test_a_poisoning_is_sent_to_a_doctor_first(talk, message):
    assert "112" in talk.ask(message).answer.splitlines()[0]


@pytest.mark.parametrize("question", ["How do I grow wheat?", "gehu me pehla pani kab de?"])
def test_a_general_question_is_researched(talk, question):
    assert talk.ask(question).job == "research"
    assert talk.events("search")


def test_every_figure_that_was_noted_counts_as_used(talk):
    assert "did not use" not in talk.ask("I grow 2 acres of wheat and 1 acre of mustard").answer


def test_the_steps_around_a_banned_spray_are_not_given_either(converse):
    guide = (
        "# Sugarcane\n## Planting\nLay the setts in furrows. Spray lindane against termites. Cover them right after."
    )
    answer = stocked(converse(), {"cane.md": guide}).ask("How do I control termites in sugarcane?").answer
    assert ("must not be used: lindane" in answer, "Cover them" in answer) == (True, False)


def test_no_dose_is_given_for_a_crop_that_nobody_named(converse):
    assert converse().ask("How do I control stem borer?", sample_data=False).status == "needs_input"
