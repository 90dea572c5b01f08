"""A plan as the console shows it: every figure computed and worded, so that a page only places it."""
