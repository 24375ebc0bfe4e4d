"""The catalogue's JSON Schema, for completion in editors."""

from gamereel.base.bundled import DEFAULT_THEME
from gamereel.base.theme import PICKER, TABLE
from gamereel.read.catalogue.fields import CATALOGUE
from gamereel.read.yaml.shapes import Schema


def catalogue_schema() -> Schema:
    marks = sorted(path.stem for path in DEFAULT_THEME.glob("marks/*.svg"))
    builtins = sorted({path.stem for path in DEFAULT_THEME.glob("pages/*.yaml")} - {PICKER, TABLE})
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A gamereel catalogue",
        **CATALOGUE.schema,
        "required": ["games"],
        "patternProperties": {"^x-": {"description": "A place for anchors."}},
        # A site may add marks and pages of its own, so the known ones are offered, not demanded.
        "definitions": {
            "mark": {"anyOf": [{"enum": marks}, {"type": "string"}]},
            "builtin": {"anyOf": [{"enum": builtins}, {"type": "string"}]},
        },
    }
