"""What Photo Puzzle and Swap Puzzle share: a picture cut into tiles that change places."""
