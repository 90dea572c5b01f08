"""Backups of a SQLite home: one zip file, made while Headland runs."""
