"""Facts and a policy in; scores, notes and questions out. No files and no processes."""
