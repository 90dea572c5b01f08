"""A campaign on two workers and PostgreSQL, while workers are killed, the database crashes and providers fail."""
