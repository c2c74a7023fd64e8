"""Plain data, which is all that crosses between a student's code and the judge."""
