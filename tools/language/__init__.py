"""Reading words and numbers in each supported language."""
