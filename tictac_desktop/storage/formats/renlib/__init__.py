"""RenLib's binary libraries."""
