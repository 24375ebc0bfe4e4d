"""The preview that `gamereel serve` runs."""
