"""Pages that stand alone: each student's feedback and the class report, and the HTML they share."""
