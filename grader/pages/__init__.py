"""Web pages: the TA's review app, each student's feedback, and the teacher's class report."""
