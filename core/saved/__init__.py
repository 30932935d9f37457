"""What a player has stored: games, bests, dailies, backups and links."""
