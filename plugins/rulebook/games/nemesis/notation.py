"""Pools, dice and attempts as text: read from a page's figures, and written for the reader."""

import re
from collections.abc import Sequence

from rulebook.api import Context, RefusalError, choose, read_int
from rulebook.games.nemesis.engine.attempts import Attempt, require
from rulebook.games.nemesis.engine.pools import Pool, smallest
from rulebook.games.nemesis.engine.rules import Rules
from rulebook.games.nemesis.engine.working import pool_phrase

KINDS = {"d": "normal", "ed": "expert", "de": "expert", "td": "trump", "dt": "trump"}
TERM = re.compile(rf"([0-9]{{1,2}})({'|'.join(KINDS)})")
MODIFIERS = {
    name.replace("_", "-"): name
    for name in ("difficulty", "width", "simplicity", "penalty", "actions", "extra_time")
}


def read_pool(rules: Rules, text: str) -> Pool:
    """`4d+1ed+1td`, or `4d+1de+1dt` in Spanish. Expert dice take the top heights."""
    dice = dict.fromkeys(KINDS.values(), 0)
    for term in text.split("+"):
        if not (found := TERM.fullmatch(term)):
            raise RefusalError("not-a-pool", text=text)
        dice[KINDS[found[2]]] += int(found[1])
    require("expert", dice["expert"], 0, rules.sides)
    return Pool(dice["normal"], tuple(rules.heights[::-1][: dice["expert"]]), dice["trump"])


def read_attempt(rules: Rules, pools: str, modifiers: Sequence[str]) -> Attempt:
    """A pool, or one for each action as in `5d/4d+1td`, then modifiers such as `penalty=1`."""
    each = [read_pool(rules, text) for text in pools.split("/")]
    given = {"actions": len(each)}
    for modifier in modifiers:
        name, _, value = modifier.partition("=")
        given[choose(name, MODIFIERS)] = read_int(value)
    return Attempt(smallest(each), aim=Attempt.aim, spend=(), **given)


def read_faces(rules: Rules, text: str) -> tuple[int, ...]:
    """`2,2,5`."""
    faces = tuple(map(read_int, text.split(",")))
    for face in faces:
        require("dice", face, 1, rules.sides)
    return faces


def write_pool(context: Context, pool: Pool) -> str:
    return context.name(pool_phrase(pool))
