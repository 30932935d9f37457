"""What a picture file holds, whether it may be opened, and how it is framed."""
