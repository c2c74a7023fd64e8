"""The marking app that `grader review` serves."""
