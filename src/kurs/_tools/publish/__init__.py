"""Take a lecturer from the program to a running course: an edition, its site and its card."""
