"""The readable edition: the lessons with their results, the glossary and the manual, as a static site."""
