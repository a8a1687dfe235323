"""The class folder, and everything that is stored in it: settings, roster, attempts, records and marks."""
