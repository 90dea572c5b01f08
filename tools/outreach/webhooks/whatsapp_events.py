"""The parts of Meta's webhook that Headland reads. Meta adds keys freely, so unknown ones are ignored."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

Seconds = Annotated[float, Field(ge=0, lt=1e11)]
Name = Annotated[str, StringConstraints(min_length=1, max_length=600)]
# An empty one stands for a hidden number.
WaId = Annotated[str, StringConstraints(pattern=r"^(\+?[0-9]{5,20})?$"), AfterValidator(lambda id: id.lstrip("+"))]
UserId = Annotated[str, StringConstraints(pattern=r"^([A-Z]{2}\.[\w.]{1,200})?$")]


class _Part(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, coerce_numbers_to_str=True)


class Error(_Part):
    code: int | None = None
    title: str = ""


class Status(_Part):
    id: Name
    status: str
    tracker: Name | None = Field(None, alias="biz_opaque_callback_data")
    recipient_user_id: UserId | None = None
    errors: list[Error] = []


class Person(_Part):
    wa_id: WaId | None = None
    user_id: UserId | None = None


class Message(_Part):
    id: Name
    wa_id: WaId | None = Field(None, alias="from")
    user_id: UserId | None = Field(None, alias="from_user_id")
    timestamp: Seconds
    type: str
    text: dict[str, Any] = {}
    button: dict[str, Any] = {}
    interactive: dict[str, Any] = {}

    def words(self) -> str:
        """What was typed, or the label of what was tapped."""
        tapped = self.interactive.get("button_reply") or self.interactive.get("list_reply")
        found = self.text.get("body") or self.button.get("text") or (isinstance(tapped, dict) and tapped.get("title"))
        # JSON can carry half a surrogate pair, and a NUL, which a database cannot.
        return found.encode(errors="replace").decode().replace("\0", "") if isinstance(found, str) else ""


class Preference(Person):
    category: str
    value: str
    timestamp: Seconds


class TemplateUpdate(_Part):
    event: str
    name: Name = Field(alias="message_template_name")
    language: Name = Field(alias="message_template_language")
