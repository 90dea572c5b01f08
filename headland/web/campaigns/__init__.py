"""What the API takes to start a campaign, and what it shows of one."""
