"""The parts of the PDF. Each is a function from the contents to what is set on the page."""
