"""Which column holds which field: rules propose, and one resolver chooses."""
