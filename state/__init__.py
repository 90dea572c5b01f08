"""What Headland keeps: graph state, the records that cross nodes, settings and the SQL store."""
