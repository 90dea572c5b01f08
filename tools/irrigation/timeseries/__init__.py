"""Tables of dated measurements, read so that one bad row spoils only itself."""
