"""The two documents that leave the job: the plan as a PDF, and as a spreadsheet."""
