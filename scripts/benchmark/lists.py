"""Long catalogues, made up but as varied as a lending library's list."""

import json
import random
from pathlib import Path

SYLLABLES = [onset + vowel for onset in "bdfgklmnprstwz" for vowel in ("a", "e", "i", "o", "ür")]
KINDS = {"Family": 10, "Strategy": 4, "Party": 2, "Dexterity": 1, "Puzzle": 1}
VOCABULARY = 2_500


def write_catalogue(path: Path, count: int) -> Path:
    chance = random.Random(count)
    words = ["".join(chance.choices(SYLLABLES, k=chance.randint(2, 4))) for _ in range(VOCABULARY)]
    names: dict[str, None] = {}
    while len(names) < count:
        names[" ".join(chance.choices(words, k=chance.randint(1, 3))).title()] = None
    lines = ["site: {budget: 2 MB}", "games:"]
    for name in sorted(names):
        slug = name.lower().replace(" ", "-").replace("ü", "u")
        fewest, shortest = chance.choice([1, 2, 2, 2, 3]), chance.choice([10, 15, 20, 30, 45, 60])
        lines += [
            f"  - name: {json.dumps(name, ensure_ascii=False)}",
            f"    url: https://games.example.org/game/{chance.randrange(450_000)}/{slug}",
            f"    kind: {chance.choices(list(KINDS), list(KINDS.values()))[0]}",
            f"    players: {fewest}-{chance.choice([4, 4, 4, 5, 6, 8])}",
            f"    minutes: {shortest}-{shortest * chance.choice([1, 1, 2])}",
            f"    age: {chance.choice([6, 8, 8, 10, 12, 14])}",
        ]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path
