"""The pixel art: sprites drawn as text, their colours, and what turns them into pictures."""
