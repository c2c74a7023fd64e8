"""Facts and a policy in; scores, notes and questions out. It opens no file and starts no process."""
