"""Importing a download: unpacking it, finding whose each file is and which lesson, and storing the attempts."""
