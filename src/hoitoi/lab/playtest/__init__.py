"""The playtest of Birdsong, which is the lab's worked example. Needs the extra `lab`."""
