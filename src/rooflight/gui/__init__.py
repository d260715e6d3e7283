"""The page: one file that works offline, or the same served on loopback. Its code is in page/."""
