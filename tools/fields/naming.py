"""Matches what a farmer calls a crop, a place, a field or a product with what is known by that name."""

from dataclasses import dataclass

from state.field_memory import FarmField, FieldMemory
from state.store.reference import ReadReference
from tools.fields.vocabulary import field_words
from tools.glossary.entries import Kind
from tools.glossary.lookup import glossary
from tools.labels.products import find_products
from tools.language.words import fold, name_key, words


@dataclass(frozen=True)
class Names:
    reference: ReadReference
    language: str = "en"

    def ids(self, said: str, kind: Kind) -> list[str]:
        """The entries that the whole of a name stands for: "dragon fruit" is not the entry "fruit"."""
        known = glossary(self.reference)
        if (entry := known.entries.get(said)) and entry.kind == kind:
            return [said]
        if kind == "region" and len(said) == 2:
            return known.ids(f"in {said}", kind)
        for language in dict.fromkeys((self.language, "en")):
            mentions = known.find(said, language, forgiving=kind == "region")
            rest = [one for one in words(said) if not any(one in words(said[m.start : m.end]) for m in mentions)]
            if (found := [one.id for one in mentions if one.kind == kind]) and (kind == "region" or not rest):
                return list(dict.fromkeys(found))
        return []

    def crop(self, said: str) -> str:
        """Its glossary id, or else the name as said."""
        return next(iter(self.ids(said, "crop")), said)

    def fields(self, memory: FieldMemory, said: str) -> list[FarmField]:
        """The field with this name, or else those with this crop."""
        crop = name_key(self.crop(said))
        return self.named(memory, said) or [one for one in memory.fields if name_key(one.crop) == crop]

    def named(self, memory: FieldMemory, said: str) -> list[FarmField]:
        return [one for one in memory.fields if has_own_name(one) and _field_key(one.name) == _field_key(said)]

    def product_key(self, product: str) -> str:
        """The same for a brand and its ingredient, in any spelling."""
        return "+".join(sorted({one.ingredient for one in find_products(product, self.reference)})) or name_key(product)

    def fertiliser(self, product: str) -> str:
        return next((one.ingredient for one in find_products(product, self.reference) if one.is_fertiliser), "")


def has_own_name(field: FarmField) -> bool:
    return field.name not in ("", field.crop)


def _field_key(name: str) -> list[str]:
    """The same for "the north field" and "North"."""
    plain = name_key(field_words().sub(" ", fold(name))).split()
    return plain or name_key(name).split()
