"""The foes' and the fights' share of the book."""

from rulebook.api import Part, Printing
from rulebook.games.nogum.data import FOES
from rulebook.games.nogum.fights import encounters, foe_pages, foe_printing, worked_fight
from rulebook.games.nogum.fights.encounter_odds import ENCOUNTERS, RECORDED
from rulebook.games.nogum.fights.ready_made import ready_made_directive
from rulebook.games.nogum.fights.replay import WORKED_FIGHTS
from rulebook.kit.catalogue.entries import all_ids

FIGHTS = Part(
    datasets=(FOES, WORKED_FIGHTS, ENCOUNTERS, RECORDED),
    checks=(encounters.check_recorded,),
    pages=(foe_pages.foe_pages,),
    directives={
        "foes": foe_pages.foes_directive,
        "ready-made": ready_made_directive,
        "fight": worked_fight.fight_directive,
        "encounters": encounters.encounters_directive,
    },
    figures={"encounter": encounters.encounter_figure},
    printing=Printing(
        stand_ins=(foe_printing.foes_chapter,),
        handouts={"foe-cards": foe_printing.foe_cards},
        item_handouts=("foe-cards",),
        items=lambda context: all_ids(context.shelf.all(FOES).values()),
        in_setting=foe_printing.foes_in,
    ),
)
