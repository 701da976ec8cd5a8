"""What has arrived of a reply that is still being written."""
