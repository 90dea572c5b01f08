"""A farm, its products and its applications, as the farm file and the plan file hold them."""
