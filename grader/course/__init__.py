"""A course on disk: its specs, its code, and the answer key compiled from them."""
