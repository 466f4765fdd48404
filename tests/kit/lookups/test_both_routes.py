"""What a page looks up is what the engine answers, field for field and seed for seed."""

import json
from itertools import product
from random import Random

import pytest
from playwright.sync_api import expect

from helpers.commands import run, write
from helpers.dice.by_hand import MOVE, book_with
from rulebook.book.workspace import Workspace
from rulebook.core.json_values import from_plain, to_plain
from rulebook.core.wording import Phrase
from rulebook.games.nemesis.data import RULES
from rulebook.games.nemesis.engine import roller as nemesis
from rulebook.games.nemesis.engine.attempts import Attempt
from rulebook.games.nemesis.engine.pools import Pool
from rulebook.games.nogum.engine.dice.tone import RollRules, ToneCard
from rulebook.games.nogum.engine.tools import roller as nogum
from rulebook.games.nova.data import ROLL
from rulebook.games.nova.engine import roller as nova
from rulebook.games.nova.engine.action import Action
from rulebook.games.nova.engine.grades import Grade
from rulebook.kit.dice.roll_files import rolls_of, rules_for
from rulebook.kit.engine.rolls import roller as declared

LOOK_UP = """async (tool, [script, extra, json]) => {
  const main = document.querySelector("script[src$='js/main.js']").src;
  const load = (path) => import(new URL(`../${path}`, main));
  const { tablesOf, Unlisted } = await load("js/lookups/tables.js");
  const { randomFrom } = await load("js/dice/seeded.js");
  const { lookups } = await load(script);
  const own = extra ? lookups(() => extra) : lookups;
  const tables = async (name) => tablesOf(await tool.extra(name));
  const unlisted = (error) => (error instanceof Unlisted ? null : Promise.reject(error));
  const answers = JSON.parse(json).map(([name, args]) =>
    own[name](args, tables, randomFrom(args.seed ?? null)).catch(unlisted));
  return JSON.stringify(await Promise.all(answers));
}"""
DECLARED = {
    "move": MOVE,
    "action": """name: Action
inputs: {dice: {min: 0, max: 6}, edge: {min: 0, max: 1}}
roll: "{dice}d6"
outcomes:
  - {id: critical, name: Critical, when: count(6) > 1}
  - {id: botch, name: Botch, when: edge == 0 and count(1) > count(5) and lowest == 1}
  - {id: good, name: Good, when: highest >= 5 - edge}
  - {id: bad, name: Bad}
""",
    "mixed": """name: Mixed
inputs: {keep: {min: 1, max: 3}, aim: {min: -2, max: 2}}
roll: "3d4!kl{keep} - 2dF + {aim}"
outcomes:
  - {id: odd, name: Odd, when: total % 2 == 1 or count(4) > 1}
  - {id: high, name: High, when: total >= target.hard or lowest > 0}
  - {id: low, name: Low}
""",
    "digits": """name: Digits
roll: d66 + 5d10>=7
outcomes: [{id: a, name: A, when: total > 40 and highest != 44}, {id: b, name: B}]
""",
}


def opened(visit, path):
    tool = visit(path).locator("[data-tool=roller]")
    expect(tool.locator("[data-chance]").first).to_be_visible()
    return tool


def look_up(tool, script, calls, extra=""):
    """`None` for each call that the tables leave to Python."""
    return json.loads(tool.evaluate(LOOK_UP, [script, extra, json.dumps(to_plain(calls))]))


def assert_equal(tool, script, engine, calls, say=str, extra=""):
    for (name, args), found in zip(calls, look_up(tool, script, calls, extra), strict=True):
        answer = getattr(engine, name)(**args)
        wanted = to_plain(answer, lambda it: say(it) if isinstance(it, Phrase) else it)
        assert found == wanted, (name, args)
        assert list(found.get("outcomes", ())) == list(wanted.get("outcomes", ()))


@pytest.mark.parametrize("game", ["nogum", "accelerated"])
def test_every_card_at_any_bonus(visit, game):
    tool, rng = opened(visit, f"en/{game}/roller/"), Random(1)
    config = tool.evaluate("tool => tool.config")
    rules = from_plain(RollRules, config["rules"])
    for key, each in config["cards"].items():
        card = from_plain(ToneCard, each["card"])
        asked = [{"rules": rules, "card": card, "bonus": n} for n in (-103, *range(-5, 7), 101)]
        calls = [("forecast", it) for it in asked]
        calls += [("roll", it | {"seed": rng.getrandbits(48)}) for it in asked * 8]
        assert_equal(tool, "nogum/table/lookups.js", nogum, calls, extra=f"card:{key}")


@pytest.mark.parametrize("lang", ["es", "en"])
def test_novas_grades_difficulties_and_advantages(visit, shelf, lang):
    tool, rng, rules = opened(visit, f"{lang}/nova/roller/"), Random(lang), shelf.one(ROLL)
    calls = []
    for attribute, talent in product(Grade, Grade):
        action = Action(attribute, talent, rng.randint(0, 10), advantages=rng.randint(0, 2))
        asked = {"rules": rules, "action": action}
        calls += [("throw", asked | {"seed": rng.getrandbits(48)}) for _ in range(3)]
        calls.append(("forecast", asked))
    assert_equal(tool, "nova/lookups.js", nova, calls, lambda it: shelf.words.say(it, lang))

    others = ({"minimum": 2}, {"opposed": True}, {"exhausted": True}, {"extra_actions": 1})
    actions = [Action(Grade.B, Grade.B, 11), *(Action(Grade.B, Grade.B, 3, **it) for it in others)]
    calls = [(name, {"action": it, "seed": 1}) for it in actions for name in ("forecast", "throw")]
    assert look_up(tool, "nova/lookups.js", calls) == [None] * 10


@pytest.mark.parametrize("lang", ["es", "en"])
def test_nemesis_pools_with_an_expert_die_and_a_trump_die(visit, shelf, lang):
    tool, rng, rules = opened(visit, f"{lang}/nemesis/roller/"), Random(lang), shelf.one(RULES)
    calls = []
    for normal, experts, trump, difficulty in product(range(13), (0, 1), (0, 1), range(11)):
        pool = Pool(normal, (rng.randint(1, 10),) * experts, trump)
        asked = {"rules": rules, "attempt": Attempt(pool, difficulty, width=2)}
        rolled = asked | {"seed": rng.getrandbits(48)}
        calls += [("forecast", asked), ("roll", rolled)]
        if trump:
            dice = nemesis.roll(**rolled).roll.dice
            calls.append(("read", asked | {"dice": dice, "trump": (rng.randint(1, 10),)}))
    assert_equal(tool, "nemesis/lookups.js", nemesis, calls, lambda it: shelf.words.say(it, lang))

    others = [{"width": 3}, {"aim": "width"}, {"actions": 2}]
    others += [{name: 1} for name in ("penalty", "simplicity", "extra_time")]
    others += [{"pool": it} for it in (Pool(13), Pool(3, (1, 2)), Pool(3, (None,)), Pool(3, (), 2))]
    attempts = [Attempt(**{"pool": Pool(4), "width": 2} | it) for it in others]
    calls = [("roll", {"rules": rules, "attempt": it, "seed": 1}) for it in attempts]
    assert look_up(tool, "nemesis/lookups.js", calls) == [None] * 10


def test_declared_rolls_with_every_input(tmp_path, serve, visit):
    book_with(tmp_path, target="hard: 9\n")
    for key, text in DECLARED.items():
        write(tmp_path / f"data/duel/rolls/{key}.yml", text)
    result = run("build", "--site-only", root=tmp_path)
    assert result.exit_code == 0, result.output
    server, shelf, rng = serve(tmp_path / "site"), Workspace(tmp_path).shelf, Random(1)
    for key, roll in shelf.values(rolls_of("duel")).items():
        rules = rules_for(shelf, "duel", roll)
        asked = [{"roll": roll, "rules": rules, "inputs": it} for it in roll.situations()]
        calls = [("forecast", it) for it in asked]
        calls += [("throw", rng.choice(asked) | {"seed": seed}) for seed in range(200)]
        tool = opened(visit, f"{server.url}en/duel/rolls/{key}/")
        assert_equal(tool, "js/lookups/declared.js", declared, calls)
