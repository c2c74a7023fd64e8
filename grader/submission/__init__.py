"""A student's files: reading them, and finding each assignment's code among them."""
