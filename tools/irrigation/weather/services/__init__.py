"""Open-Meteo and IMD, asked once for each grid cell."""
