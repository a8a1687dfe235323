"""The author's and instructor's tool: build the course, make a class folder, grade it and report on it."""
