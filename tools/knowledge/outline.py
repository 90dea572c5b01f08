"""What there is to search, as a model is told of it."""

from tools.language.lexicons import lexicons
from tools.spec import Request

_MOST_NAMES = 80


def outline_library(request: Request) -> str:
    documents = request.documents.listed() if request.documents else []
    languages = sorted({lexicons()[one.language].name for one in documents if one.language in lexicons()})
    names = [one.name for one in documents if one.origin == "operator"]
    lines = [f"The operator's documents: {len(documents)}."]
    if documents:
        lines += [f"Languages: {'; '.join(languages)}", "Files: " + ", ".join(names[:_MOST_NAMES])]
        lines += [f"and {len(names) - _MOST_NAMES} more"] * (len(names) > _MOST_NAMES)
    if request.settings.starter_library:
        lines.append("A small starter library in English: fertiliser doses, pest control, water needs, Dutch rules.")
    return "\n".join(lines)
