"""The providers, each behind `carrier.Carrier`."""
