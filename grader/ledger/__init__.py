"""The class folder: its record of facts, and the commands that add to it."""
