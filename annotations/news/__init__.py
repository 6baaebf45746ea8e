"""What colleagues did since a person's last visit."""
