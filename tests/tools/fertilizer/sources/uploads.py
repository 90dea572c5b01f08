"""Builds synthetic files, and assembles them as a conversation would."""

import io
import json
import zipfile
from datetime import date
from pathlib import Path

import numpy as np
import pytest
import shapely
from openpyxl import Workbook

import tools.fertilizer
from prompts.catalogue import Catalogue
from tools.fertilizer.facts import FarmFacts
from tools.fertilizer.sample import sample_files
from tools.fertilizer.sources.assemble import FarmFile, assemble
from tools.fertilizer.sources.kinds import kind_of
from tools.fertilizer.verifier.verify import verify
from tools.spec import CannotAnswer

TODAY = date(2026, 6, 20)
CATALOGUE = Catalogue((Path(tools.fertilizer.__file__).with_name("messages"),))
ON_CLAY = {"year": 2026, "fields": [{"soil_region": "clay", "nv_area": False}]}
ON_SAND = {"year": 2026, "fields": [{"soil_region": "sand_north", "nv_area": False}]}
FIELDS = "Nr;Naam;Ha;Gewas\n1;Huiskavel;4,0;blijvend grasland\n2;De Es;2,5;snijmais\n"


def upload(content, name="table.csv"):
    content = content.encode() if isinstance(content, str) else content
    return FarmFile(name, kind_of(name, content), content)


def sample(name="farm.json", /, **changes):
    [content] = sample_files().values()
    return upload(json.dumps(json.loads(content) | changes), name)


def worded(statements, language="en"):
    """Dutch is rendered too, so that every test checks both catalogues."""
    texts = {one: "\n".join(CATALOGUE.render(said, one) for said in statements) for one in ("en", "nl")}
    return texts[language]


def made(files, *facts, today=TODAY):
    """The farm, and its report in English. `files` come newest first."""
    farm, report = assemble(files, [FarmFacts(**one) for one in facts], today)
    return farm, worded(report)


def asked(files, *facts, today=TODAY):
    with pytest.raises(CannotAnswer) as raised:
        made(files, *facts, today=today)
    assert raised.value.statements[-1].kind == "question"
    return raised.value.asks_for, worded(raised.value.statements)


def norms(farm, norm="workable_n"):
    return {key: field.norms_kg_ha[norm] for key, field in verify(farm, []).fields.items()}


def main_crops(farm):
    return {key: field.main_crop for key, field in verify(farm, []).fields.items()}


def workbook(**sheets):
    book, content = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


def plot(east_m, width_m=200):
    """A hundred metres deep, on the Dutch grid, with its corner east of the grid's origin in Amersfoort."""
    return shapely.box(155_000 + east_m, 463_000, 155_000 + east_m + width_m, 463_100)


def write_map(path, shapes, crs="EPSG:28992", **columns):
    from pyogrio import raw

    data = [np.array(cells, dtype=object if isinstance(cells[0], str) else None) for cells in columns.values()]
    raw.write(str(path), shapely.to_wkb(shapes), data, list(columns), geometry_type="Polygon", crs=crs)
    return path


def zipped(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


def geojson(*features, **more):
    listed = [
        {"type": "Feature", "geometry": shapely.geometry.mapping(shape), "properties": properties}
        for shape, properties in features
    ]
    return json.dumps({"type": "FeatureCollection", "features": listed, **more})
