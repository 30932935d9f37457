"""The screens of Pixel Hero and their parts. Everything here needs the browser."""
