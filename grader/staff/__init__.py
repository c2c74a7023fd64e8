"""What course staff run on the course itself: `verify` and `release`."""
