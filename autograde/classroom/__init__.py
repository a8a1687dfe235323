"""The class folder: its settings, roster, records and marks."""
