"""Reads what a TA downloads: the students' work, rosters and LMS tables."""
