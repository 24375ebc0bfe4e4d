"""The parts that find lists among keys and values: JSON, YAML, TOML and XML."""
