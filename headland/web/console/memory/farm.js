// The forms for what holds for the whole farm.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { checkbox, choice, dayBox, numberBox, read, requireWith, textBox } from "./controls.js";
import { factsDialog, group, labelled } from "./form.js";

const FLOW_UNITS = ["litres_per_second", "litres_per_minute", "litres_per_hour", "cubic_metres_per_hour"];
const SIZE = { min: 0.001 };

export function farmForm({ memory, options, ...shown }, save) {
  const region = textBox(shown.region, { list: "memory-regions" });
  const regions = h("datalist", { id: "memory-regions" }, options.regions.map((value) => h("option", { value })));
  const district = textBox(shown.district);
  const latitude = numberBox(memory.latitude, { min: -90, max: 90 });
  const longitude = numberBox(memory.longitude, { min: -180, max: 180 });
  const kind = choice(options.bigha_kinds, memory.bigha_kind, t("memory.not_known"));
  const perAcre = numberBox(memory.bighas_per_acre, SIZE);
  const tank = numberBox(memory.pump_l, SIZE);
  const flow = numberBox(memory.pump_l_per_s, SIZE);
  const flowUnit = choice(Object.fromEntries(FLOW_UNITS.map((unit) => [unit, t(`memory.${unit}`)])));
  const wished = choice(options.languages, memory.language_wished ? memory.language : "", t("memory.as_written"));
  requireWith([latitude, longitude], [latitude, longitude]);

  const facts = () => ({
    region: read(region),
    district: read(district),
    position: read(latitude) === null ? null : { latitude: read(latitude), longitude: read(longitude) },
    bigha: { kind: read(kind), per_acre: read(perAcre) },
    pump_litres: read(tank),
    pump_flow: read(flow) && { value: read(flow), unit: read(flowUnit) },
    language: read(wished) ?? "as_written",
  });
  const fields = [
    group("place", labelled("region", region), regions, labelled("district", district)),
    group(null, labelled("latitude", latitude, "latitude_hint"), labelled("longitude", longitude, "longitude_hint")),
    group("bigha", kind.length > 1 && labelled("bigha_kind", kind), labelled("per_acre", perAcre, "per_acre_hint")),
    group("pumps", labelled("flow", flow), labelled("flow_unit", flowUnit), labelled("tank", tank)),
    group(null, labelled("language", wished)),
  ];
  factsDialog(t("memory.farm"), fields, facts, save);
}

export function rainForm({ today }, save) {
  const depth = numberBox(null, { min: 0, required: true });
  const day = dayBox(today, { required: true });
  const expected = checkbox(false);
  const facts = () => ({ rains: [{ day: read(day), rain_mm: read(depth), expected: read(expected) }] });
  const fields = [
    group(null, labelled("rain_mm", depth), labelled("rain_day", day, "rain_hint")),
    labelled("rain_expected", expected),
  ];
  factsDialog(t("memory.add_rain"), fields, facts, save);
}
