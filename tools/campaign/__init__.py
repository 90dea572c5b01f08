"""The campaign job: advice for a whole roster, worded by segment and reviewed as one."""
