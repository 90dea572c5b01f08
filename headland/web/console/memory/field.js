// The form for one field. With no `field`, for a new one.

import { t } from "../shell/words.js";
import { checkbox, choice, dayBox, numberBox, read, requireWith, textBox } from "./controls.js";
import { factsDialog, group, labelled } from "./form.js";

export function fieldForm({ memory, options, today }, field, save) {
  const kept = memory.fields.find((one) => one.name === field?.name) ?? {};
  const past = (value) => dayBox(value, { max: today });
  const percent = (value) => numberBox(value, { min: 0, max: 100 });
  const unknown = t("memory.not_known");

  const name = textBox(field?.own_name, { required: Boolean(field?.own_name) });
  const crop = textBox(field?.crop);
  // One box cannot hold "1 acre 20 guntha", so it holds the sum.
  const said = kept.area_as_said?.plus?.length ? { value: kept.area_ha, unit: "hectare" } : kept.area_as_said;
  const area = numberBox(said?.value, { min: 0.001 });
  const unit = choice(options.land_units, said?.unit, t("memory.choose"));
  const sown = past(kept.sown_on);
  const newSeason = checkbox(false);
  const soil = choice(options.soils, kept.soil, unknown);
  const method = choice(options.irrigation_methods, kept.irrigation_method, unknown);
  const irrigated = past(kept.irrigated_on);
  const unirrigated = checkbox(kept.unirrigated);
  const seen = kept.standing_water;
  const standing = numberBox(seen?.seen_on === today ? seen.depth_mm : null, { min: 0 });
  const [moisture, full] = [kept.moisture?.percent, kept.moisture?.percent_at_capacity].map(percent);
  const taken = past(kept.moisture?.taken_on);
  requireWith([area], [unit]);
  requireWith([full], [moisture]);
  irrigated.addEventListener("input", () => (unirrigated.checked = false));
  unirrigated.addEventListener("change", () => unirrigated.checked && (irrigated.value = ""));
  // A new reading is not of the old one's day.
  moisture.addEventListener("input", () => (taken.value = today), { once: true });

  const probe = () => ({ percent: read(moisture), percent_at_capacity: read(full), taken_on: read(taken) });
  const facts = () => ({
    name: read(name) ?? "",
    crop: read(crop),
    area: read(area) && { value: read(area), unit: read(unit) },
    sown_on: read(sown),
    new_season: read(newSeason),
    soil: read(soil),
    irrigation_method: read(method),
    irrigated_on: read(irrigated),
    unirrigated: read(unirrigated),
    standing_water_mm: read(standing),
    moisture: read(moisture) === null ? null : probe(),
  });
  const fields = [
    group(null, labelled("name", name), labelled("crop", crop), labelled("sown", sown)),
    field && labelled("new_season", newSeason, "new_season_hint"),
    group(null, labelled("area", area), labelled("unit", unit), labelled("soil", soil)),
    group(
      "water",
      labelled("method", method),
      labelled("irrigated", irrigated),
      labelled("unirrigated", unirrigated),
      labelled("standing", standing),
    ),
    group("probe", labelled("moisture", moisture), labelled("moisture_full", full), labelled("taken", taken)),
  ];
  factsDialog(field ? t("memory.correct_named", field) : t("memory.add_field"), fields, facts, save);
}
