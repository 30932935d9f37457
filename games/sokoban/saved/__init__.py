"""What is kept for the player beside the games: progress, solutions and challenges."""
