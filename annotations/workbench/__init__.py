"""What the annotator's workbench shows and sends."""
