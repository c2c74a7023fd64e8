"""A class's folder of work and results, and what is made from it."""
