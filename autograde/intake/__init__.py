"""From a download to submissions: archives, whose each file is, and which attempt counts."""
