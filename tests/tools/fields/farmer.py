"""One farmer's memory, changed by calling the tools directly."""

from dataclasses import replace
from datetime import date
from pathlib import Path

import tools.fields
from prompts.catalogue import Catalogue
from state.field_memory import FieldMemory
from state.memory_changes import changed
from state.records import Call, Memory, Result
from tools.fields.parser import memory_arguments, memory_steps, without_memory_talk
from tools.fields.tools import TOOLS
from tools.language.detect import detect_language
from tools.spec import CannotAnswer, Request

# A Friday.
TODAY = date(2026, 12, 25)
CATALOGUE = Catalogue((Path(tools.fields.__file__).with_name("messages"),))


class Farmer:
    def __init__(self, *earlier):
        self.memory, self.today, self.statements = FieldMemory(), TODAY, []
        for text in earlier:
            self.says(text)

    def request(self, text=""):
        language = detect_language(text)
        return Request(text, language, [], bytes, Memory(latest=True), today=self.today, field_memory=self.memory)

    def call(self, name, request=None, /, **arguments):
        """The tool's statements, in English."""
        tool = next(tool for tool in TOOLS if tool.name == name)
        try:
            output = tool.run(tool.arguments(**arguments), request or self.request())
        except CannotAnswer as stop:
            self.statements = stop.statements
        else:
            self.memory, self.statements = changed(self.memory, output.memory_changes), output.statements
        return self.worded("en")

    def tells(self, *fields, **more):
        return self.call("remember_farm", fields=fields, **more)

    def worded(self, language):
        return "\n".join(CATALOGUE.render(statement, language) for statement in self.statements)

    def says(self, text):
        """As the built-in roles read it. Gives the tools that ran, and what was left to research."""
        first, results = self.request(text), []
        for step in memory_steps(first):
            request = replace(self.request(text), results=list(results))
            arguments = memory_arguments(step.tool, request)
            self.call(step.tool, request, **arguments)
            results.append(Result(id="r", call=Call(tool=step.tool, arguments=arguments), outcome="done"))
        return [result.call.tool for result in results], without_memory_talk(first)

    def summary(self):
        """The memory on one line: place, pump, wish, and `name crop area sown [product amount day]` for each field."""
        memory = self.memory
        farm = [memory.district, memory.region, memory.pump_l and f"pump {memory.pump_l:g}"]
        parts = [" ".join(filter(None, [*farm, memory.language_wished and f"in {memory.language}"]))]
        for field in memory.fields:
            area = field.area_as_said and f"{field.area_as_said.value:g} {field.area_as_said.unit}"
            name = field.name != field.crop and field.name and f"'{field.name}'"
            facts = [name, field.crop, area, _day(field.sown_on), *map(_application, field.applications)]
            parts.append(" ".join(filter(None, facts)))
        return " | ".join(filter(None, parts))


def _day(day):
    return day and day.isoformat().removeprefix("2026-")


def _application(one):
    said = one.amount_as_said
    per = said and said.per and "/" + (f"{said.per_value:g} " if said.per_value != 1 else "") + said.per
    amount = said and f"{said.value:g} {said.unit}{per or ''}"
    return "[" + " ".join(filter(None, [one.product, amount, _day(one.applied_on)])) + "]"
