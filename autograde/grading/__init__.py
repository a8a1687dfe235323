"""Running submissions in a sandbox, and writing their scores to the gradebook."""
