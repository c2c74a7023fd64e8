"""Worked answers to the written parts, and the figures in them. For markers only."""
