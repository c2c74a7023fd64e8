"""Model answers. Only staff see this folder: the student kit is built without it."""
