"""What a search may know about Hearthstone."""
