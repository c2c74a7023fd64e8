"""What a TA marks and what they give: a student's written work, and the store of marks."""
