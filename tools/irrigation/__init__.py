"""Irrigation advice: the FAO-56 water balance, its weather and sensors, and the job for one farmer."""
