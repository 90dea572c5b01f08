"""The caller's own field memory. No role reads another's."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Path, Query, Response
from pydantic import BaseModel

from headland.web.access import SignedIn, TheRunner
from headland.web.assets import ConsoleLanguage
from headland.web.memory_view import ShownMemory, shown_memory
from nodes.services import Services
from state.errors import InputRefused, NotFound
from state.field_memory import FarmField, FieldMemory
from tools.fields import forms
from tools.fields.arguments import Forgotten
from tools.fields.forget import erase_application, erase_field, forget_memory
from tools.spec import CannotAnswer, Request, ToolOutput

# A name may be empty or hold a slash, so it is no part of the path.
FieldName = Annotated[str, Query(max_length=200, description="The field's `name`, exactly.")]
_READ_BACK = ("fields.noted", "fields.erased", "fields.erased_all")

router = APIRouter(prefix="/memory", tags=["memory"])


@dataclass(frozen=True)
class _Owner:
    services: Services
    user: str
    language: str

    def request(self) -> Request:
        return forms.memory_request(self.services.store, self.services.settings, self.user, self.language)

    def change(self, work: Callable[[Request], ToolOutput], refusal: type[InputRefused] = InputRefused) -> ShownMemory:
        catalogue = self.services.catalogue
        try:
            output = work(self.request())
        except CannotAnswer as stop:
            raise refusal(" ".join(catalogue.render(one, self.language) for one in stop.statements)) from None
        self.services.store.field_memory.change(self.user, output.memory_changes)
        return shown_memory(self.request(), catalogue, [one for one in output.statements if one.key not in _READ_BACK])


async def _owner(account: SignedIn, runner: TheRunner, language: ConsoleLanguage = "en") -> _Owner:
    return _Owner(runner.services, account.id, language)


Owner = Annotated[_Owner, Depends(_owner)]


class ExportedMemory(BaseModel):
    user: str
    memory: FieldMemory


@router.get("")
def get_memory(owner: Owner) -> ShownMemory:
    """All that is kept of the caller's farm."""
    return shown_memory(owner.request(), owner.services.catalogue)


@router.get("/export", response_model_exclude={"memory": {"last_field", "last_application"}})
def export_memory(owner: Owner, response: Response) -> ExportedMemory:
    """The same as a file, in the form of `headland memory show --json`."""
    response.headers["Content-Disposition"] = 'attachment; filename="field-memory.json"'
    return ExportedMemory(user=owner.user, memory=owner.request().field_memory)


@router.delete("")
def erase_memory(owner: Owner, confirm: Literal["all"]) -> ShownMemory:
    """Erase everything, for good. Past conversations keep their own text."""
    return owner.change(lambda request: forget_memory(Forgotten(what="everything"), request))


@router.patch("/farm")
def correct_farm(owner: Owner, facts: forms.FarmFacts) -> ShownMemory:
    """Add, correct or forget facts of the whole farm. If one is refused, none is kept."""
    return owner.change(lambda request: forms.set_facts(request, facts))


@router.post("/fields", status_code=201)
def add_field(owner: Owner, facts: forms.FieldFacts) -> ShownMemory:
    """Add a field. If one fact is refused, none is kept."""
    return owner.change(lambda request: forms.add_field(request, facts))


@router.patch("/fields")
def correct_field(owner: Owner, name: FieldName, facts: forms.FieldFacts) -> ShownMemory:
    """Add, correct or forget facts of one field, or rename it. If one is refused, none is kept."""
    return owner.change(lambda request: forms.correct_field(request, _field(request, name), facts))


@router.delete("/fields")
def remove_field(owner: Owner, name: FieldName) -> ShownMemory:
    """Erase one field with its applications, for good."""
    return owner.change(lambda request: erase_field(_field(request, name), request))


@router.delete("/applications/{application_id}")
def remove_application(owner: Owner, application_id: Annotated[str, Path(max_length=64)]) -> ShownMemory:
    """Erase one application, for good."""
    return owner.change(lambda request: erase_application(application_id, request), NotFound)


def _field(request: Request, name: str) -> FarmField:
    if not (found := request.field_memory.field(name)):
        raise NotFound(f"There is no field named {name}.")
    return found
