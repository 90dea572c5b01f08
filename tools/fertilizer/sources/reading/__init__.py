"""What one file holds, before anything is known of the farm or its year."""
