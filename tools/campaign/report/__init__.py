"""What became of every roster row, as records and as a spreadsheet."""
