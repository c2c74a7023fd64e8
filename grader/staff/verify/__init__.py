"""Holds a course's specs, reference, statements, mistakes and examples to one another."""
