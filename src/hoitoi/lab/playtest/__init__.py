"""The playtest of every option of Birdsong, written up as a page."""
