"""Sourced facts: YAML files, compiled to SQLite for look-up and search."""
