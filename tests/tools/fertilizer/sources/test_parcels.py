import random
from contextlib import suppress
from datetime import date, datetime, timedelta

import pytest

from tests.tools.fertilizer.sources.uploads import (
    FIELDS,
    ON_CLAY,
    ON_SAND,
    asked,
    made,
    main_crops,
    norms,
    sample,
    upload,
    workbook,
)
from tools.fertilizer.figures.codes import crops
from tools.fertilizer.sources.crop_names import crop_codes
from tools.fertilizer.sources.merging.seasons import main_cultivation, usual
from tools.spec import CannotAnswer
from tools.tables.days import is_month_first, read_day

RVO = "Sector ID;Gewas code;Oppervlakte (ha);Ingangsdatum;Einddatum\n"


def test_rvos_list_with_titles_periods_and_a_total():
    rows = [
        ["Mijn percelen"],
        [],
        ["Sector  id", "GEWAS CODE", "Gewas omschrijving", "Oppervlakte (ha)", "Ingangsdatum", "Einddatum", "Melding"],
        ["0101", 265, "Grasland, blijvend", 4.512, datetime.fromisoformat("2021-01-01"), None],
        ["0102", 266, "Grasland, tijdelijk", 3.2, "01-01-2025", "30-04-2026"],
        ["0102", 259, "Mais, snij-", 3.2, "01-05-2026", "31-12-9999"],
        ["0103", 2014, "Aardappelen", 2, "01-01-2025", "31-12-2025"],
        ["0104", 256, "Bieten", "veel", "01-01-2026", None],
        ["Totaal", None, None, 12.9],
    ]
    farm, report = made([upload(workbook(Percelen=rows), "rvo.xlsx")], {"fields": ON_SAND["fields"]})
    assert [(field.id, field.area_ha) for field in farm.fields] == [("0101", 4.512), ("0102", 3.2)]
    # Grass until 30 April earns 50, maize 140, and ending the sward costs 65.
    assert norms(farm) == {"0101": 250, "0102": 125}
    for fate in (
        "row 1: title",
        "rows 5 and 6: crops or periods",
        "row 7: not in use",
        "row 8: “veel”",
        "row 9: total",
    ):
        assert fate in report


def test_an_open_period_does_not_leave_maize_standing_all_winter():
    farm, _ = made([upload(RVO + "1;259;2;01-01-2026;\n")], ON_SAND)
    [maize] = farm.fields[0].cultivations
    assert (maize.start, maize.end) == (date(2026, 4, 15), date(2026, 10, 14))
    assert [harvest.yield_dm_kg_ha for harvest in maize.harvests] == [16_500]


def test_last_years_list_with_its_catch_crop():
    last = upload(RVO + "1;259;2;01-01-2025;\n1;7131;2;10-10-2025;\n9;259;5;01-01-2025;\n", "a.csv")
    farm, report = made([last, upload(RVO + "1;259;2,1;01-01-2026;\n", "b.csv")], {"fields": ON_SAND["fields"]})
    assert (farm.year, farm.fields[0].area_ha, norms(farm)) == (2026, 2.1, {"1": 135})
    assert "row 4: matches none of the farm's fields" in report


@pytest.mark.parametrize(
    ("columns", "cells", "kg_ha"),
    [
        ("Gewas", "tijdelijk grasland", 230),
        ("Gewas;Voorvrucht", "tijdelijk grasland;tijdelijk grasland", 250),
        ("Gewas;Voorvrucht", "blijvend grasland;mais", 230),
        ("Gewas", "wintertarwe", 160),
        ("Gewas", "6750", 130),
        ("Gewas", "hennep", 165),
        ("Gewas;Voorvrucht", "snijmais;gras", 75),
        ("Gewas;Voorvrucht", "snijmais;winterpeen", 120),
        ("Gewas 2025;Gewas 2026", "gras;snijmais", 75),
        ("Gewas;Vanggewas vorig jaar", "snijmais;gras", 120),
        ("Gewas;Vanggewas;Zaaidatum vanggewas", "snijmais;gras;20-10-2025", 130),
        ("Gewas;Voorvrucht;Vanggewas;Zaaidatum vanggewas", "snijmais;mais;rogge;28-09-2025", 140),
        ("Gewas;Nateelt", "wintertarwe;gele mosterd", 160),
        ("Gewas;Ras", "consumptieaardappelen;Fontane", 240),
        ("Gewas;Zaaidatum", "tijdelijk grasland;05-09-2024", 250),
    ],
)
def test_assumed_dates_earn_no_more_than_is_certain(columns, cells, kg_ha):
    farm, _ = made([upload(f"Perceel;Ha;{columns}\nA;2;{cells}\n")], ON_SAND)
    assert norms(farm) == {"A": kg_ha}


def test_every_crop_with_its_usual_dates_is_the_main_crop():
    assert [code for code in crops() if not main_cultivation([usual(code, 2026)], 2026)] == []


def test_grass_yields_a_year_in_five_cuts():
    farm, _ = made([upload(FIELDS)], ON_CLAY)
    assert [harvest.yield_dm_kg_ha for harvest in farm.fields[0].cultivations[0].harvests] == [2100] * 5


def test_what_nobody_gave_is_the_strictest_and_named():
    facts = {"year": 2025, "derogation": True, "fields": [{"soil_region": "clay"}]}
    farm, report = made([upload(FIELDS)], facts)
    assert norms(farm, "phosphate") == {"1": 75, "2": 40}
    assert (norms(farm)["1"], norms(farm, "manure_n")["1"]) == (276, 170)
    assert farm.fields[0].assumed[:4] == ["grazing", "nv_area", "protected_area", "phosphate_class"]
    assert report.count("Still needed") == 4
    farm, _ = made([upload(FIELDS)], facts, {"fields": [{"nv_area": False, "derogation_free_zone": False}]})
    assert (norms(farm, "manure_n")["1"], farm.fields[0].assumed[1]) == (200, "phosphate_class")


@pytest.mark.parametrize(
    ("columns", "cells", "region"),
    [
        ("Grondsoort", "Zeeklei", "clay"),
        ("Grondsoort", "löss", "loess"),
        ("Grondsoort", "Zuidelijk zand", "sand_south"),
        ("soil_region", "sand_north", "sand_north"),
        ("Grondsoort;Provincie", "zand;Noord-Brabant", "sand_south"),
        ("Grondsoort;Provincie", "zand;Zuid-Holland", "sand_north"),
        ("Grondsoort;Regio", "dekzand;Zuid", "sand_south"),
    ],
)
def test_soil_regions(columns, cells, region):
    farm, _ = made([upload(f"Perceel;Ha;Gewas;{columns}\nA;2;mais;{cells}\n")], {"year": 2026})
    assert farm.fields[0].soil_region == region


def test_open_questions_come_together_and_an_answer_fills_only_the_gaps():
    files = [upload("Perceel;Ha;Gewas;Grondsoort\nA;2;mais;klei\nB;2;bloemetjes;zand\n")]
    asks_for, questions = asked(files)
    assert asks_for == "year"
    assert "field B is given as zand" in questions
    assert "The file has bloemetjes" in questions
    farm, _ = made(files, {"year": 2026}, {"fields": [{"soil_region": "sand_south", "main_crop": "tulpen"}]})
    assert [field.soil_region for field in farm.fields] == ["clay", "sand_south"]
    assert main_crops(farm) == {"A": 259, "B": 1004}


def test_the_year():
    assert asked([])[0] == "file"
    assert "no rules for 2031" in asked([sample()], {"year": 2031})[1]
    assert asked([upload(RVO + "1;259;2;01-01-2025;\n")])[0] == "year"
    assert asked([upload(FIELDS, "export 2026-01-05.csv")], {"fields": ON_CLAY["fields"]})[0] == "year"
    assert made([upload(FIELDS, "bouwplan_2027.csv")], {"fields": ON_CLAY["fields"]})[0].year == 2027


def test_rows_that_repeat_a_field_never_double_its_norms():
    farm, report = made(
        [upload(FIELDS + "1;Huiskavel;4,0;blijvend grasland\n2;De Es;2,5;uien\n3;Rest;;mais\n")], ON_CLAY
    )
    assert main_crops(farm) == {"1": 265, "2": 259}
    for fate in ("row 4: the same as row 2", "row 5: the same field as row 3", "row 6: 3 has no area"):
        assert fate in report
    farm, _ = made([upload("Perceel;Ha;Gewas\nKamp;2;mais\nKamp;3;uien\n")], ON_CLAY)
    assert [field.id for field in farm.fields] == ["Kamp", "Kamp-2"]


def test_a_renumbered_list_loses_no_field_and_a_renamed_one_doubles_none():
    newer = upload("Nr;Naam;Ha;Gewas\n1;De Es;2,5;snijmais\n2;Nieuw;7;uien\n", "new.csv")
    farm, _ = made([newer, upload(FIELDS)], ON_CLAY)
    assert {field.name: field.area_ha for field in farm.fields} == {"Huiskavel": 4, "De Es": 2.5, "Nieuw": 7}
    farm, _ = made([upload("Perceel;Ha;Gewas\nA;4;gras\nB;2,5;mais\n", "new.csv"), upload(FIELDS)], ON_CLAY)
    assert [field.id for field in farm.fields] == ["A", "B"]


@pytest.mark.parametrize(("header", "cell"), [("Oppervlakte (m²)", "25000"), ("Opp. in are", "250"), ("Opp", "2,5 ha")])
def test_units_of_area(header, cell):
    assert made([upload(f"Perceel;{header};Gewas\nA;{cell};mais\n")], ON_CLAY)[0].fields[0].area_ha == 2.5


def test_a_workbook_with_a_sheet_for_each_kind():
    content = workbook(
        Percelen=[["Perceel", "Ha", "Gewas", "Grondsoort"], ["A", 2, "mais", "klei"]],
        Grond=[["Perceel", "P-CaCl2", "P-AL"], ["A", 1.2, 25]],
        Voorraad=[["Meststof", "Voorraad (m3)"], ["RDM", 100]],
        Notities=[["Bellen met de loonwerker"]],
    )
    farm, report = made([upload(content, "klant.xlsx")], {"year": 2026})
    assert (norms(farm, "phosphate"), farm.products[0].stock_kg) == ({"A": 120}, pytest.approx(100_500))
    assert "not read: Notities" in report


def test_of_two_farms_the_newest_is_used():
    farm, report = made([sample("new.json", name="New"), sample("old.json")])
    assert farm.name == "New"
    assert "The newer, new.json, is used, and old.json is not" in report
    farm, _ = made([upload(FIELDS), sample()], ON_CLAY)
    assert (len(farm.fields), farm.synthetic) == (2, False)


def test_a_newer_list_changes_a_farm_files_crop_and_an_older_one_does_not():
    farm_file, listed = sample(synthetic=False), upload("Perceel;Gewas\n3;snijmais\n")
    assert main_crops(made([listed, farm_file])[0])["3"] == 259
    assert main_crops(made([farm_file, listed])[0])["3"] == 266


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("Mais, snij-", 259),
        ("259 - Mais", 259),
        ("nl_233", 233),
        ("Tijdelijk grasland", 266),
        ("aardappelen (poot)", 2015),
        ("Gras (maaien)", 265),
        ("asperges", 2710),
    ],
)
def test_crop_names(name, code):
    assert crop_codes(name)[0] == code


@pytest.mark.parametrize(
    "cell",
    [
        *("2026-03-02", "2-3-26", "02/03/2026 00:00", "2.3.2026", "20260302", "46083", "1772406000000"),
        *("2 maart 2026", "2-mrt-26", "March 2, 2026", "2026-03-01T23:00:00Z", "ma 2 mrt. 2026"),
    ],
)
def test_dates(cell):
    assert read_day(cell) == date(2026, 3, 2)


def test_the_month_comes_first_only_where_a_table_proves_it():
    assert is_month_first(["03/02/2026", "03/15/2026"])
    assert not is_month_first(["03/02/2026"])
    assert not is_month_first(["15/03/2026", "03/15/2026"])


def test_one_date_column_settles_the_order_of_another():
    farm, _ = made([upload(RVO + "1;266;2;1/1/2025;4/30/2026\n1;259;2;5/1/2026;\n")], ON_CLAY)
    assert farm.fields[0].cultivations[1].start == date(2026, 5, 1)


def test_an_unclear_flag_never_widens_a_norm():
    table = "Perceel;Ha;Gewas;Grond;NV;Bufferstrook\nA;2;mais;klei;Nee.;\nB;2;mais;klei;deels;\nC;2;mais;klei;;deels\n"
    farm, report = made([upload(table)], {"year": 2026})
    assert norms(farm) == {"A": 185, "B": 148}
    assert "row 4: “deels” under Bufferstrook" in report


def test_any_periods_give_a_question_or_a_field_with_the_stated_crop():
    chance, codes, farms = random.Random(3), [265, 266, 259, 233, 3504, 2014, 2799, 258], 0
    for _ in range(150):
        rows = ""
        for _ in range(chance.randint(1, 3)):
            begin = chance.choice([date(2026, 1, 1), date(2024, 6, 1) + timedelta(chance.randrange(900))])
            end = chance.choice(["", begin, begin + timedelta(chance.randrange(500))])
            rows += f"1;{chance.choice(codes)};2;{begin};{end}\n"
        code = chance.choice(codes)
        with suppress(CannotAnswer):
            farm, _ = made([upload(RVO + rows)], ON_SAND, {"fields": [{"fields": ["1"], "main_crop": str(code)}]})
            assert main_crops(farm) == {"1": code}, rows
            farms += 1
    assert farms > 100
