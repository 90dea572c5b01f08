"""Lexical search over the library, across languages by way of the glossary."""
