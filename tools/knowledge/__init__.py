"""Research in documents."""
