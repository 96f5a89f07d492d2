"""Turn verified runs into pages and the files that go with them."""
