"""FAO-56's arithmetic. Daily arrays have a row for each day and a column for each field."""
