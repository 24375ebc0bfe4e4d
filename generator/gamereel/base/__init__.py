"""What every stage shares: the data, problems and colour arithmetic."""
