"""Work a lesson on one data set, for the build or for a reader."""
