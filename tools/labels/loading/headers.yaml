# Other names under which a column is recognised, whatever their case and punctuation.
crop: crops, crop name, फसल
pests: pest, target, targets, pest name, disease, कीट
ingredient: active ingredient, active, pesticide, chemical, substance, nutrient, product, molecule, दवा
formulation: form, strength
dose_min_per_ha: dose min, min dose, minimum dose, min dose per ha
dose_max_per_ha: dose max, max dose, maximum dose, max dose per ha, dose, dose per ha, dose ha, dose per hectare
unit: units, dose unit, pack unit, per
water_min_l_per_ha: water min, min water, water, water l per ha, water l ha, water per ha, water volume
water_max_l_per_ha: water max, max water
waiting_days: waiting period, waiting period days, phi, phi days, pre harvest interval
edition: edition date, date
standing: ban, ban status
not_allowed_on: barred crops, banned on, not on
order: notification, gazette
brand: brand name, trade name
also_written: aliases, other names, spellings
product: ingredient, active ingredient, brand, input, name
price: price inr, cost, mrp, rate
pack_size: pack, size, quantity
region: state, district, area
max_per_ha: cap, max, limit, max per hectare, max per ha per season, cap per ha
max_applications: applications, max sprays, sprays
pest: pests, target, pest name, disease, कीट
dose_per_ha: dose, dose ha, dose per hectare, rate per ha
from_day: from, from das, first day, start day, from days after sowing
to_day: to, to das, last day, end day, to days after sowing
stage: crop stage, growth stage
districts: district, जिला
note: notes, remark, remarks, comment
