"""`hanafuda puzzles`."""

import json

import click

from hanafuda.learning.puzzles.bank import in_use


@click.command()
def puzzles() -> None:
    """Print the bank of puzzles as JSON Lines, the easiest first."""
    for each in in_use():
        first, *later = each.decisions
        line = {
            "id": each.id,
            "record": each.record().to_json(),
            "solutions": first.solutions,
            "themes": each.themes,
            "rating": each.rating,
            "then": [{"moves": step.lead_in, "solutions": step.solutions} for step in later],
        }
        click.echo(json.dumps(line))
