"""Looks at a student's running code for the slips that beginners make. The judge has the words."""
