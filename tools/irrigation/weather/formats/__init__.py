"""The layouts in which weather files come. Each is turned into a sheet."""
