"""Tell a traced run step by step, as data."""
