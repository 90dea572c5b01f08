"""Law and agronomy as data, by country. Each row carries its status: sourced, recalled or assumed."""
