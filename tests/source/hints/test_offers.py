"""Whatever a finding offers is in the reader's language, and is accepted when written back."""

import random
import re
from dataclasses import is_dataclass
from enum import EnumType
from typing import get_args

import pytest

from helpers.catalogues.armoury import declared_book
from helpers.commands import edit, findings, write
from helpers.tiny_bazaar import BATON, WORDS, read
from rulebook.checks.report import Reporter
from rulebook.contribute.editor.schemas import typed_datasets
from rulebook.core.findings import RefusalError
from rulebook.core.schema import fields_of
from rulebook.core.wording import ChoiceName, FieldName
from rulebook.games.nogum.engine.bazaar.items import Item
from rulebook.source.fields import Fields
from rulebook.source.scalars import read_member
from rulebook.source.yaml.nodes import parse

LANGUAGES = ("es", "en")


def offered(hint):
    if found := re.fullmatch(r"(?:¿Querías decir|Did you mean) `(.*)`\?", hint):
        return [found[1]]
    found = re.fullmatch(r"(?:Usa uno de estos|Use one of these): (.*)\.", hint)
    return found[1].split(", ") if found else []


def slips(word, chance):
    """The word with a letter lost or doubled, and something like no word at all."""
    at = chance.randrange(len(word))
    return [word[:at] + word[at + 1 :] + "q", word[: at + 1] + word[at:] + "q", "zzqzz"]


@pytest.fixture(scope="module")
def classes():
    """Every dataclass and enum that a file of a bundled game may hold."""
    found, pending = {}, [each.schema for each in typed_datasets().values()]
    while pending:
        hint = pending.pop()
        pending += get_args(hint)
        if isinstance(hint, type) and hint not in found:
            found[hint] = None
            if is_dataclass(hint):
                pending += (each.hint for each in fields_of(hint).values())
    return list(found)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_choice_offered_is_accepted(classes, lang):
    chance, kinds = random.Random(1), [it for it in classes if isinstance(it, EnumType)]
    assert len(kinds) > 20
    for kind in kinds:
        for member in kind:
            assert read_member(kind, WORDS.say(ChoiceName(member), lang), WORDS) is member
            for slip in slips(chance.choice([str(member.value), WORDS.say(member, lang)]), chance):
                with pytest.raises(RefusalError) as refusal:
                    read_member(kind, slip, WORDS)
                names = offered(WORDS.say(refusal.value.problem.params["fix"], lang))
                meant = [read_member(kind, each, WORDS) for each in names]
                assert meant == list(kind) or (len(meant) == 1 and slip != "zzqzz"), (kind, slip)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_field_offered_is_accepted(classes, lang):
    def fields(schema, keys):
        text = "".join(f"{key}: x\n" for key in keys)
        return Fields.of(schema, LANGUAGES, WORDS).read(parse(text, "x.yml"))

    chance, reporter, count = random.Random(2), Reporter(WORDS, lang), 0
    for schema in filter(is_dataclass, classes):
        for slip in slips(chance.choice(list(fields_of(schema))), chance):
            [finding] = fields(schema, [slip]).findings
            if names := offered(reporter.worded(finding).hint):
                again = fields(schema, names)
                assert (again.findings, len(again.values)) == ([], len(names)), (schema, names)
                count += 1
    assert count > 200


def test_a_field_that_a_message_names_is_read_as_that_field():
    for name in fields_of(Item):
        text = f"{WORDS.say(FieldName(name), 'es')}: x"
        assert list(Fields.of(Item, LANGUAGES, WORDS).read(parse(text, "x.yml")).values) == [name]


@pytest.mark.parametrize(
    ("old", "new", "es", "en"),
    [
        (
            "weapon",
            "espada",
            "arma, defensa, vehículo, artefacto, útil",
            "weapon, defence, vehicle, artefact, tool",
        ),
        ("weapon", "armadra", "`defensa`", "`defence`"),
        ("soak: none", "soak: maxx 1", "`máx 1`", "`max-1`"),
        ("access", "aceso", "`acceso`", "`access`"),
        ("amount", "zzz", "tipo, cantidad, niveles", "kind, amount, levels"),
        ("category: weapon\n", "", "`categoría:` con uno de estos: arma", "these: weapon"),
        ("access: 1", "protection: {full_soak: quizá}", "sí, no", "true, false"),
    ],
)
def test_what_is_offered_is_in_the_readers_language(old, new, es, en):
    _, [finding] = read(Item, BATON.replace(old, new))
    assert es in Reporter(WORDS, "es").worded(finding).hint
    assert en in Reporter(WORDS, "en").worded(finding).hint


def test_a_sphere_is_offered_by_its_name(small):
    edit(small / "data/nogum/recipes/heist.yml", "physical", "zzz")
    [finding] = findings(small, "es")
    assert "físico" in offered(finding["hint"])
    edit(small / "data/nogum/recipes/heist.yml", "zzz", "físico")
    assert findings(small) == []


BOATS = """\
title: {es: Barcos, en: Boats}
fields:
  casco:
    name: {es: Tipo de casco, en: Hull}
    type: choice
    of:
      roble: {es: Roble viejo, en: Oak}
      pino: {es: "Pino: barato", en: Wood}
      haya: {es: Haya, en: Wood}
"""


def test_a_declared_choice_is_offered_by_its_label_unless_that_could_not_be_read(tmp_path):
    files = {"catalogues/boats.yml": BOATS}
    root = declared_book(tmp_path, files, languages=LANGUAGES)

    def hints(line):
        write(root / "data/duel/boats/punt.yml", f"name: {{es: Batea, en: Punt}}\n{line}\n")
        return [offered(each["hint"]) for lang in LANGUAGES for each in findings(root, lang)]

    assert hints("casco: zzz") == [["roble viejo", "pino", "haya"], ["oak", "pino", "wood"]]
    assert hints("hul: oak") == [["tipo_de_casco"], ["hull"]]
    assert hints("tipo_de_casco: roble viejo") == []
