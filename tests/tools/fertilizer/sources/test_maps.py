import sqlite3
from contextlib import closing
from datetime import date

import pytest
import shapely

from headland.commands.files import read_file
from state.errors import InputRefused
from tests.tools.fertilizer.sources.uploads import (
    ON_CLAY,
    ON_SAND,
    asked,
    geojson,
    made,
    main_crops,
    norms,
    plot,
    upload,
    write_map,
    zipped,
)
from tools.fertilizer.sources.reading import maps

NEW_YEAR_MS, OPEN_END = 1_767_222_000_000, 253_402_297_199
AMERSFOORT = (5.38720621, 52.15517440)


@pytest.fixture
def shapefile(tmp_path):
    return write_map(
        tmp_path / "percelen.shp",
        [plot(0), plot(300, 100), plot(500)],
        SECTORID=[31_000_001.0, 31_000_002.0, 31_000_003.0],
        NAAM=["  Löss  ", None, "Verkocht"],
        BEGINDAT=[NEW_YEAR_MS] * 3,
        EINDDAT=[OPEN_END, OPEN_END, NEW_YEAR_MS + 59 * 86_400_000],
        GEWASCODE=["265", "259", "259"],
    )


def parts_of(path):
    return {part.name: part.read_bytes() for part in path.parent.glob(f"{path.stem}.*")}


def from_disk(path):
    name, content = read_file(str(path))
    return upload(content, name)


def test_a_shapefile_from_mijn_percelen(shapefile):
    farm, report = made([from_disk(shapefile)], {"fields": ON_CLAY["fields"]})
    assert farm.year == 2026
    assert [(one.id, one.name, one.area_ha) for one in farm.fields] == [("31000001", "Löss", 2), ("31000002", "", 1)]
    assert norms(farm) == {"31000001": 345, "31000002": 185}
    assert "row 3: not in use on 15 May 2026" in report
    corner = shapely.geometry.shape(farm.fields[0].geometry).bounds[:2]
    assert corner == pytest.approx(AMERSFOORT, abs=2e-5)


def test_any_part_on_the_command_line_brings_the_same_zip(shapefile):
    assert read_file(str(shapefile.with_suffix(".dbf"))) == read_file(str(shapefile))
    with pytest.raises(InputRefused, match="No such file"):
        read_file(str(shapefile.with_name("other.shp")))


def test_a_zip_with_a_folder_and_without_a_prj(shapefile):
    parts = {f"export/{name.upper()}": part for name, part in parts_of(shapefile).items() if "prj" not in name}
    farm, _ = made([upload(zipped(parts | {"__MACOSX/._percelen.shp": b"x"}), "rvo.zip")], ON_CLAY)
    assert [field.area_ha for field in farm.fields] == [2, 1]


def test_degrees_are_measured_in_metres(tmp_path):
    # A thousandth of a degree is 68.4 by 111.3 metres here.
    path = write_map(tmp_path / "a.shp", [shapely.box(5.387, 52.155, 5.388, 52.156)], "EPSG:4326", GEWASCODE=["259"])
    assert made([from_disk(path)], ON_CLAY)[0].fields[0].area_ha == pytest.approx(0.7614, abs=0.001)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda parts: parts.pop("percelen.dbf"), r"lacks the \.dbf"),
        (lambda parts: parts.pop("percelen.shp"), r"lacks the \.shp"),
        (lambda parts: parts.update({"percelen.shp": b"<OGRVRTDataSource/>"}), "not that of a shapefile"),
        (lambda parts: parts.update({"percelen.dbf": parts["percelen.dbf"][:-200]}), "damaged|differ"),
        (lambda parts: parts.update({"percelen.shp": parts["percelen.shp"][:-60]}), "damaged"),
        (lambda parts: parts.update({"percelen.prj": b'PROJCS["nonsense"]'}), "coordinate system"),
    ],
)
def test_a_broken_shapefile_is_refused(shapefile, change, cause):
    parts = parts_of(shapefile)
    change(parts)
    with pytest.raises(InputRefused, match=cause):
        upload(zipped(parts), "rvo.zip")


def test_a_lone_part_and_an_oversized_zip_are_refused(shapefile, monkeypatch):
    with pytest.raises(InputRefused, match="together in a zip"):
        upload(shapefile.read_bytes(), "upload")
    monkeypatch.setattr(maps, "_MOST_UNPACKED_BYTES", 100)
    with pytest.raises(InputRefused, match="unpacks to more"):
        upload(zipped(parts_of(shapefile)), "large.zip")


def register(path, year, codes, shapes=None):
    shapes = shapes or [plot(300 * place) for place in range(len(codes))]
    return write_map(path, shapes, gewascode=codes, jaar=[year] * len(codes))


def test_an_old_register_needs_a_year_and_its_ditches_have_no_norms(tmp_path):
    files = [from_disk(register(tmp_path / "brp.gpkg", 2023, [265, 343, 2641]))]
    asks_for, question = asked(files)
    assert asks_for == "year"
    assert "those of 2023" in question
    farm, report = made(files, ON_CLAY)
    assert norms(farm) == {"1": 345, "2": 0, "3": 0}
    assert [field.buffer_strip for field in farm.fields] == [False, True, True]
    assert "about 2023. Its crops are taken over for 2026" in report


def test_a_view_in_a_geopackage_is_never_run(tmp_path):
    path = register(tmp_path / "brp.gpkg", 2026, [265])
    with closing(sqlite3.connect(path)) as database:
        database.executescript("ALTER TABLE brp RENAME TO kept; CREATE VIEW brp AS SELECT * FROM kept;")
    with pytest.raises(InputRefused, match="no layer"):
        from_disk(path)


def test_last_years_register_gives_the_history_by_outline(tmp_path):
    this = from_disk(register(tmp_path / "a.gpkg", 2026, [259, 259]))
    last = from_disk(register(tmp_path / "b.gpkg", 2025, [236, 265], [plot(300), plot(0)]))
    for files in ([this, last], [last, this]):
        farm, _ = made(files, ON_SAND)
        # 140, less 65 for the sward; and less 20 for a winter without a catch crop.
        assert norms(farm) == {"1": 75, "2": 120}


def test_a_shapefile_and_the_list_of_its_parcels_are_one_farm(shapefile):
    listed = upload("Sector ID;Gewas code;Oppervlakte (ha)\n31000001;265;1,98\n31000002;256;1,0\n")
    farm, report = made([listed, from_disk(shapefile)], ON_CLAY)
    assert [(field.area_ha, bool(field.geometry)) for field in farm.fields] == [(1.98, True), (1, True)]
    assert main_crops(farm) == {"31000001": 265, "31000002": 256}
    assert "disagree on the crop of field 31000002" in report


def test_land_that_a_newer_map_splits_counts_once():
    whole = upload(geojson((plot(0), {"naam": "A", "gewascode": 259})), "old.geojson")
    halves = [(plot(east, 100), {"naam": name, "gewascode": 256}) for name, east in (("B", 0), ("C", 100))]
    farm, report = made([upload(geojson(*halves), "new.geojson"), whole], ON_CLAY)
    assert [(field.id, field.area_ha) for field in farm.fields] == [("B", 1), ("C", 1)]
    assert "same land as field A" in report


def test_rvos_web_service():
    manure = {
        "CalculatedArea": 2.0,
        "Grondsoort": "Klei",
        "IndBufferstrook": "J",
        "BufferstrookOppervlakte": 0.15,
        "PCACL2Waarde": 1.2,
        "PalWaardeVanaf2021": 25,
        "BemonsteringDatum": "2024-02-01T00:00:00",
    }
    about = {"CropFieldID": "A1", "CropFieldDesignator": "Dijk", "CropTypeCode": "259", "mestData": manure}
    dates = {"BeginDate": "2025-12-31T23:00:00Z", "EndDate": None}
    content = geojson((plot(0), about | dates), crs={"properties": {"name": "urn:ogc:def:crs:EPSG::28992"}})
    farm, _ = made([upload(content)])
    assert [(one.id, one.area_ha, one.buffer_strip) for one in farm.fields] == [
        ("A1", 1.85, False),
        ("A1-b", 0.15, True),
    ]
    assert farm.fields[0].soil.sampled_on == date(2024, 2, 1)
    assert norms(farm, "phosphate") == {"A1": 120, "A1-b": 0}


def test_latitude_first_is_turned_around_and_foreign_land_refused():
    farm, _ = made([upload(geojson((shapely.box(52.155, 5.387, 52.156, 5.388), {"gewascode": 259})))], ON_CLAY)
    assert farm.fields[0].area_ha == pytest.approx(0.7614, abs=0.001)
    with pytest.raises(InputRefused, match="row 1: it lies outside the Netherlands"):
        upload(geojson((shapely.box(77, 28, 77.1, 28.1), {"gewascode": 259})))
