"""PDF files: words with their places, then cells and rows, then paragraphs and headings."""
