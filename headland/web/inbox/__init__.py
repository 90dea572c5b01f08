"""What the inbox shows of an approval, and how it has one decided."""
