"""What a new site starts with: a catalogue, and a workflow that publishes it."""
