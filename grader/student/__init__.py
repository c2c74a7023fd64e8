"""What a student does with their own work: checks it, runs it as tests, tracks progress."""
