"""The console's own files. They hold nobody's data, so they need no sign-in."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Literal

import yaml
from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

FOLDER = Path(__file__).with_name("console")
ConsoleLanguage = Literal["en", "nl", "hi"]


@cache
def console_words(language: str) -> dict[str, str]:
    texts = (path.read_text(encoding="utf-8") for path in FOLDER.glob(f"*/words/{language}.yaml"))
    return {key: words for text in texts for key, words in yaml.load(text, yaml.BaseLoader).items()}


def serve_console(app: FastAPI) -> None:
    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(FOLDER / "index.html")

    @app.get("/console/words/{language}.json", include_in_schema=False)
    def words(language: ConsoleLanguage) -> dict[str, str]:
        return console_words(language)

    @app.get("/console/plotly.js", include_in_schema=False)
    async def plotly() -> FileResponse:
        return FileResponse(str(files("plotly") / "package_data" / "plotly.min.js"), media_type="text/javascript")

    app.mount("/console", StaticFiles(directory=FOLDER))
