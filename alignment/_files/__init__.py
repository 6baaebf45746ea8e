"""What every reader and writer of files needs: decoding, ZIP, XML, tables, JSON lines, limits."""
