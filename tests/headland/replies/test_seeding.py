from datetime import date

from headland.replies.seeding import roster_changes
from state.field_memory import FarmField, FieldMemory
from state.memory_changes import ForgetAll, ForgetField, SetIrrigated, SetPlace, SetSoil, changed
from tools.campaign.members import Member
from tools.fields.naming import Names
from tools.irrigation.figures import crops
from tools.irrigation.names import crop_key
from tools.irrigation.records import Place, Plot


def member(**facts):
    plot = {"crop": "wheat", "sown_on": date(2026, 11, 5), "soil": "loam", "method": "flood", "area_ha": 0.8}
    plot |= {"irrigated_on": date(2026, 12, 1), "pump_l_per_s": 8}
    place = Place(district="Karnal", latitude=29.7, longitude=77.0)
    person = {"row_number": 2, "farmer_id": "F1", "name": "", "phone": "+919876543210", "channel": "whatsapp"}
    return Member(**person, language="hi", plot=Plot(**plot | facts, place=place))


def seeded(memory, members, *seen):
    return changed(memory, roster_changes(memory, members, seen, Names(lambda _: None)))


def test_a_new_farmer_gets_every_fact_and_each_plot():
    memory = seeded(FieldMemory(), [member(), member(area_ha=2, irrigated_on=None)])
    first, second = memory.fields
    assert (first.crop, first.sown_on, first.area_ha) == ("wheat", date(2026, 11, 5), 0.8)
    assert (first.soil, first.irrigation_method, first.irrigated_on) == ("loam", "flood", date(2026, 12, 1))
    assert (second.crop, second.area_ha, second.unirrigated) == ("wheat", 2, True)
    assert (memory.language, memory.pump_l_per_s, memory.latitude) == ("hi", 8, 29.7)
    assert memory.district.lower() == "karnal"


def test_seeding_twice_changes_nothing():
    members = [member(), member(area_ha=2)]
    once = seeded(FieldMemory(), members)
    assert seeded(once, members).fields == once.fields


def test_every_crop_is_found_again_from_its_name_in_memory():
    kept = {crop: seeded(FieldMemory(), [member(crop=crop)]).fields[0].crop for crop in crops()}
    assert {crop: name for crop, name in kept.items() if crop_key(name) != crop} == {}


def test_what_the_farmer_told_first_is_only_added_to():
    told = FieldMemory(district="Pune", fields=[FarmField(name="north", crop="wheat", soil="clay")])
    memory = seeded(told, [member()])
    assert [(one.name, one.soil, one.area_ha) for one in memory.fields] == [("north", "clay", 0.8)]
    assert (memory.district, memory.latitude) == ("Pune", None)


def test_a_later_roster_moves_only_the_facts_that_the_farmer_left_alone():
    first = [member()]
    corrections = [SetSoil(field="wheat", soil="clay"), SetPlace(region="", district="Pune")]
    memory = changed(seeded(FieldMemory(), first), corrections)
    later = [member(soil="sand", irrigated_on=date(2026, 12, 20))]
    (field,) = seeded(memory, later, first).fields
    assert (field.soil, field.irrigated_on) == ("clay", date(2026, 12, 20))
    watered = changed(memory, [SetIrrigated(field="wheat", irrigated_on=date(2026, 12, 24))])
    assert seeded(watered, later, first) == watered


def test_what_was_erased_stays_away_until_a_new_season():
    first = [member()]
    memory = seeded(FieldMemory(), first)
    later = [member(sown_on=date(2026, 11, 7), irrigated_on=date(2026, 12, 20))]
    assert seeded(changed(memory, [ForgetField(field="wheat")]), later, first).fields == []
    erased = changed(memory, [ForgetAll(forget="all")])
    assert seeded(erased, later, first) == FieldMemory()
    next_year = seeded(erased, [member(sown_on=date(2027, 11, 5), irrigated_on=None)], first, later)
    assert [one.sown_on for one in next_year.fields] == [date(2027, 11, 5)]
