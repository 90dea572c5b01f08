"""One reader for each kind of clause. Each gives the parts that it reads, or nothing for a clause of another kind."""
