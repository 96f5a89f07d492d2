"""Read what a reader types or pastes."""
