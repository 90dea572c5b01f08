import pytest

from tests.tools.fertilizer.sources.uploads import FIELDS, ON_CLAY, geojson, made, norms, plot, sample, upload


def with_soil(content, fields=FIELDS):
    return made([upload(content, "soil.csv"), upload(fields)], ON_CLAY)


@pytest.mark.parametrize(
    ("header", "cell", "key", "value"),
    [
        ("P-bodemvoorraad (P-Al) (mg P₂O₅/100 g)", "25", "p_al_mg_100g", 25),
        ("P-bodemvoorraad (mg P/100 g)", "10", "p_al_mg_100g", 22.91),
        ("a_p_al", "25", "p_al_mg_100g", 25),
        ("P-AL;N-totale bodemvoorraad (mg N/g)", "25;2,1", "n_total_mg_kg", 2100),
        ("P-AL;a_n_rt", "25;2100", "n_total_mg_kg", 2100),
        ("P-AL;Klei (<2 µm)", "25;18%", "clay_pct", 18),
        ("P-AL;Zuurgraad (pH)", "25;6,8", "ph_cacl2", 6.8),
        ("P-AL;pH (H2O)", "25;6,8", "ph_cacl2", None),
        ("P-AL;K-plantbeschikbaar (kg K/ha)", "25;300", "k_cacl2_mg_kg", None),
        ("P-AL;K-plantbeschikbaar (mmol+/kg)", "25;3", "k_cacl2_mg_kg", None),
        ("P-AL;Bemonsterde laag", "25;0-25 cm", "depth_cm", 25),
        ("P-AL;N-min;Datum", "25;40;01-02-2025", "n_min_kg_ha", None),
        ("P-AL;N-min;Datum", "25;40;01-02-2026", "n_min_kg_ha", 40),
    ],
)
def test_labels_and_units(header, cell, key, value):
    farm, _ = with_soil(f"Perceel;P-PAE;{header}\nDe Es;<0,3;{cell}\n")
    assert getattr(farm.fields[1].soil, key) == value
    assert farm.fields[1].soil.p_cacl2_mg_kg == 0.3


def test_phosphate_per_hectare_gives_no_class():
    farm, report = with_soil("Perceel;P-plantbeschikbaar (kg P/ha);P-AL\n2;1,2;25\n")
    assert norms(farm, "phosphate")["2"] == 40
    assert "P-plantbeschikbaar (kg P/ha) is not used" in report


def test_a_quantity_given_twice_over_a_row_of_units():
    table = "Perceel;P-plantbeschikbaar;P-plantbeschikbaar;P-AL\n;kg P/ha;mg P/kg;mg P2O5/100 g\n2;4,1;1,2;25\n"
    assert with_soil(table)[0].fields[1].soil.p_cacl2_mg_kg == 1.2


def test_a_row_for_each_measurement():
    farm, _ = with_soil("Perceel;Parameter;Resultaat;Eenheid\n2;P-CaCl2;1,2;mg P/kg\n2;P-AL;10;mg P/100 g\n")
    assert (farm.fields[1].soil.p_cacl2_mg_kg, farm.fields[1].soil.p_al_mg_100g) == (1.2, 22.91)


@pytest.mark.parametrize(
    ("day", "kg_ha", "told"),
    [
        ("15-05-2022", 120, "by name"),
        ("14-05-2022", 40, "more than four years old"),
        ("16-05-2026", 40, "after 15 May"),
        ("", 120, "no sampling date"),
    ],
)
def test_a_sample_counts_for_four_years(day, kg_ha, told):
    farm, report = with_soil(f"Perceel;Monsterdatum;P-CaCl2;P-AL;pH\n2;{day};1,2;25;6,5\n")
    assert norms(farm, "phosphate")["2"] == kg_ha
    assert ("phosphate_class" in farm.fields[1].assumed) == (kg_ha == 40)
    assert farm.fields[1].soil.ph_cacl2 == 6.5
    assert told in report


def test_the_newest_valid_sample_wins_and_every_row_is_told():
    farm, report = with_soil(
        "Perceel;Datum;Laag;P-CaCl2;P-AL;pH\n"
        "2;01-11-2024;0-25;1,2;25;65\n"
        "2;01-11-2023;0-25;3;60;6,1\n"
        "2;01-11-2025;30-60;0,1;5;7\n"
        "Elders;01-11-2024;0-25;1;20;6\n"
    )
    assert (farm.fields[1].soil.p_al_mg_100g, farm.fields[1].soil.ph_cacl2) == (25, 6.1)
    for fate in ("row 2: “65” under pH", "row 3: a newer sample", "row 4: “30-60”", "row 5: no field is named Elders"):
        assert fate in report


def test_location_goes_before_name():
    fields = geojson((plot(0), {"naam": "A", "gewascode": 259}), (plot(300), {"naam": "B", "gewascode": 259}))
    farm, report = with_soil("Perceel;X;Y;P-CaCl2;P-AL\nA;155350;463050;1,2;25\n", fields)
    assert norms(farm, "phosphate") == {"A": 40, "B": 120}
    assert "named A, but it lies in field B" in report


def test_one_sample_for_two_fields_with_the_laboratorys_advice():
    farm, _ = with_soil(
        "Perceel;P-AL;N-advies;Advies K2O (kg K2O/ha);Advies B (g/ha);Advies P\n1 en 2;25;150;0;400;9\n"
    )
    assert [field.advice_kg_ha for field in farm.fields] == [{"n": 150, "k2o": 0, "b": 0.4}] * 2


def test_a_farm_file_keeps_values_that_are_newer_than_the_tables():
    table = upload("Perceel;Datum;P-CaCl2;P-AL\n1;01-01-2023;0,5;10\n2;01-01-2026;0,5;10\n")
    farm, _ = made([table, sample()])
    assert [field.soil.p_al_mg_100g for field in farm.fields[:2]] == [41, 10]


def test_half_a_sample_is_not_paired_with_another_samples_half():
    farm, report = made([upload("Perceel;Datum;P-CaCl2;P-AL\n1;01-01-2026;;10\n"), sample()])
    assert (farm.fields[0].soil.p_cacl2_mg_kg, farm.fields[0].soil.p_al_mg_100g) == (1.9, 41)
    assert "phosphate values are kept" in report


def test_a_unit_that_is_given_twice():
    assert with_soil("Perceel;P-AL;OS (%)\n;-;%\n2;25;4,5 %\n")[0].fields[1].soil.organic_matter_pct == 4.5
