"""What the numbers mean, in Polish."""
