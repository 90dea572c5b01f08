"""The agronomic figures, each with its source and status in the CSV files beside this one."""

from tools.irrigation.figures.tables import Crop, Method, Soil, Stage, crops, methods, paddy_rules, soils, stages

__all__ = ["Crop", "Method", "Soil", "Stage", "crops", "methods", "paddy_rules", "soils", "stages"]
