"""One id for each crop, pest, region and farming word, in every language and spelling."""
