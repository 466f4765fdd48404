// The round of a fight: initiative, the odds of this turn's attack, and its steps.
import { sketch as el } from "../../js/drawing/sketch.js";
import { oddsBars } from "../../js/odds.js";
import { figure, share, signed } from "../../js/words.js";
import { drawRoll } from "../dice.js";
import { barName } from "../fight/gauge.js";
import { drawRisks, drawTargets, hitWords, upNext } from "../fight/targets.js";
import { button, grouped, select, tick } from "./controls.js";
import { knackName } from "./people.js";
import { cardChoices, groupName, leaders, stateWords, wornWords } from "./side.js";

const actor = ({ fight }) => fight.sides[fight.waiting[0]];
const targetOf = ({ outlook }) => outlook.target;
const target = (scene) => scene.fight.sides[targetOf(scene)];

/** @param {object} working A `Working` of engine/fights/matchup.py. */
export function workingWords({ tool, say, sheets }, { knack, ...amounts }) {
  const parts = Object.entries(amounts).map(([name, amount]) => amount && say(`part.${name}`, { amount }));
  return [knack && knackName(tool, sheets, knack), ...parts].filter(Boolean).join(", ");
}

/** One for each fighter or group. */
const turns = (scene) => scene.fight.initiative.filter(({ contender: { id } }) => leaders(scene).includes(+id));

function turnWords(scene, { contender, roll }) {
  const { say, names } = scene;
  const name = groupName(scene, +contender.id);
  if (!roll) return `${name}: ${say("slow")}`;
  const band = ["critical", "fumble"].includes(roll.rank) ? ` (${names.rank[roll.rank]})` : "";
  return `${name}: ${roll.read} ${signed(roll.bonus)} = ${figure(roll.total)}${band}`;
}

export function drawInitiative(scene) {
  const { say, names, fight, outlook } = scene;
  const guard = (who) => {
    const [working, name] = [outlook.sides[who].initiative, groupName(scene, who)];
    return el("div", {},
      scene.rules.by_total ? name : select(say("guard-of", { name }), `guard:${who}`, Object.entries(names.guard), fight.sides[who].guard),
      el("p", { class: "hint" }, working ? workingWords(scene, working) : say("slow")));
  };
  const turn = (each) => el("li", { "data-who": each.contender.id, "data-total": each.roll?.total }, turnWords(scene, each));
  return el("details", { class: "initiative" }, el("summary", {}, say("guards")), el("fieldset", { disabled: scene.locked },
    el("div", { class: "fields" }, leaders(scene).map(guard), select(say("scene-card"), "card", cardChoices(scene, fight.card), fight.card, true)),
    button(say("roll-initiative"), "initiative"),
    fight.initiative.length > 0 && [el("ol", { class: "turn-order" }, turns(scene).map(turn)), el("p", { class: "hint" }, say("switching"))]));
}

function advice(scene) {
  const { options, open, best, tied } = scene.outlook;
  if (options[best].gap !== "even") return scene.names.beat[options[best].verdict];
  if (open.length === 0) return scene.say("best.none", target(scene));
  if (open.length === 1) return scene.say(`only.${best}`, target(scene));
  return scene.say(`best.${tied ? "tied" : best}`, target(scene));
}

/** One chart, for the defences that share it. */
function drawChart(scene, defences) {
  const { say, names, outlook } = scene;
  const { odds } = outlook.options[defences[0]];
  const amounts = Object.entries(odds.damage).map(([damage, chance]) => (Number(damage) ? [say("label.damage", { damage }), chance, "red"] : [say("no-damage"), chance, "blue"]));
  const out = odds.out === "0" ? [] : [[names.condition.out, odds.out, "red"]];
  const mean = figure(share(odds.mean), 2);
  const heading = (defence) => {
    const { working, tag, bonus } = outlook.options[defence];
    const detail = el("span", { class: "hint" }, workingWords(scene, { ...working, tag }));
    return bonus !== null && el("p", {}, el("b", {}, `${names.defence[defence]} ${signed(bonus)}`), " ", detail);
  };
  const best = outlook.open.length > 1 && !outlook.tied && defences.includes(outlook.best);
  return el("div", { class: "option", "data-defence-odds": defences.join(" "), "data-best": best },
    defences.map(heading),
    oddsBars([...amounts, ...out]),
    !out.length && el("p", { class: "hint" }, say("mean", { mean })));
}

function drawOdds(scene) {
  const { options, open, best, tied } = scene.outlook;
  if (scene.outlook.risks.length) return drawRisks(scene);
  const shown = open.length && options[best].gap === "even" ? open : [best];
  const charts = grouped(shown, (defence) => JSON.stringify(options[defence].odds));
  return el("div", { "data-key": "odds" },
    el("p", { class: "advice", "data-advice": tied ? "either" : best }, advice(scene)),
    el("div", { class: "options" }, [...charts.values()].map((defences) => drawChart(scene, defences))));
}

/**
 * What may be set before the dice fall: the difficulty, and protection that holds only sometimes.
 * It is hidden and not removed, since a new control has the browser's autofill go over all the others.
 */
function drawCircumstances(scene, shown) {
  const { say, rules, difficulties, fight } = scene;
  const levels = Object.entries(rules.attack.roll.difficulties).map(([id, value]) => [value, `${difficulties[id] ?? id} (${signed(value)})`]);
  const ticks = target(scene).worn.map((each, n) => each.protection.when && tick(wornWords(scene, each), `sides.${targetOf(scene)}.worn.${n}.on`, each.on));
  const { bars } = target(scene);
  return el("div", { class: "circumstances", "data-key": "circumstances", hidden: !shown },
    scene.many && drawTargets(scene),
    select(say("difficulty"), "difficulty", levels, fight.difficulty),
    bars.some((each) => each.own) && select(say("route"), "route", bars.map((each, n) => [n, barName(scene, each)]), scene.outlook.sides[targetOf(scene)].threatened),
    ticks.some(Boolean) && el("div", { class: "choices" }, ticks));
}

/** The rolls made so far, each with its title. */
function rolls(scene) {
  const { say, names, fight: { blow } } = scene;
  return [
    { step: "impact", side: actor(scene), roll: blow.impact ?? blow.earlier?.find((each) => each.exchange.impact)?.exchange.impact, title: say("impact", actor(scene)) },
    { step: "mitigation", side: target(scene), roll: blow.exchange?.mitigation, title: say("mitigation", { ...target(scene), defence: names.defence[blow.defence] }) },
  ].filter(({ roll }) => roll);
}

function harmWords(scene) {
  const { out, damage } = scene.fight.blow.exchange.harm;
  return scene.say(out ? "is-out" : damage ? "takes" : "unhurt", { name: target(scene).name, damage });
}

function aftermath(scene) {
  const { say, fight, outlook } = scene;
  const owed = rolls(scene).filter(({ step, roll }) => roll.rank === "cost" || (roll.rank === "fumble" && step === "impact"));
  return [
    fight.blow.exchange.harm.damage > 0 && stateWords(scene, targetOf(scene), outlook.sides[targetOf(scene)].threatened),
    ...fight.blow.crossed.map((threshold) => say("threshold", { threshold })),
    ...owed.map(({ roll, side }) => say(`owes.${roll.rank}`, side)),
  ].filter(Boolean);
}

function drawBlow(scene) {
  const { say, names, fight: { blow } } = scene;
  const thrown = ({ step, roll, title }) => el("div", { class: "throw", "data-throw": step, "data-key": step }, el("p", {}, el("b", {}, title)), drawRoll(roll, names.rank, say));
  const line = ({ beat, damage }) => el("li", { "data-beat": beat }, el("span", {}, names.beat[beat]), " ", damage !== 0 && el("b", {}, signed(damage)));
  const harm = blow.exchange?.harm;
  return el("div", { "data-key": "blow" },
    el("div", { class: "throws" }, rolls(scene).map(thrown)),
    harm && [
      el("ol", { class: "beats" }, harm.steps.map(line)),
      el("p", { class: "advice", "data-damage": harm.out ? "out" : harm.damage }, harmWords(scene)),
      aftermath(scene).map((words) => el("p", { class: "hint" }, words)),
    ],
    blow.earlier?.length > 0 && el("ul", { class: "hits" }, hitWords(scene).map((words) => el("li", {}, words))));
}

function drawMoves(scene) {
  const { say, names, fight, outlook } = scene;
  const primary = { class: "primary" };
  if (outlook.beaten.length && !scene.locked) return button(say("restart"), "restart", {}, primary);
  if (fight.blow?.exchange) return button(say("next"), "next", {}, primary);
  if (fight.blow) {
    const offered = Object.entries(outlook.options).filter(([, { bonus }]) => bonus !== null);
    const count = outlook.targets.length - (fight.blow.earlier?.length ?? 0);
    return [
      offered.map(([defence, { bonus }]) => button(`${names.defence[defence]} ${signed(bonus)}`, "defend", { defence }, defence === outlook.best ? primary : {})),
      count > 1 && button(say("defend-all", { count }), "defend-all", {}, { class: "minor whole" }),
    ];
  }
  const rolled = outlook.options[outlook.best].gap === "even" || outlook.risks.length > 0;
  return [button(say(rolled ? "strike" : "settle", outlook), "strike", {}, primary), button(say("pass"), "next", { passing: 1 }, { class: "minor" })];
}

const aimedAt = (scene, { length } = scene.outlook.targets) => (length > 1 ? scene.say("several", { count: length }) : target(scene).name);
const turnTitle = (scene) => `${scene.say("round", scene.fight)}: ${scene.say("attacks", { attacker: actor(scene).name, defender: aimedAt(scene) })}`;

/** Who is out, unless the blow on show has said so. */
function fallenWords(scene) {
  const told = scene.fight.blow?.exchange?.harm.out ? targetOf(scene) : null;
  const { fallen, beaten } = scene.outlook;
  const fresh = fallen.filter((who) => who !== told && (!scene.many || (scene.fight.blow?.exchange && who === targetOf(scene))));
  const ending = beaten.length > 0 && !scene.locked && (scene.many || !fallen.length) && scene.say(beaten.length > 1 ? "nobody-left" : `won.${1 - beaten[0]}`);
  return [...fresh.map((who) => scene.say("is-out", scene.fight.sides[who])), ending].filter(Boolean);
}

/** @param {any} scene @param {{sphere: string, resisted_in: string | null, level: number}} attack @param {number} against */
export function levelWords({ say, sheets }, { sphere, resisted_in: other, level }, against) {
  const named = (/** @type {string} */ id) => sheets.spheres[id] ?? id;
  return say("levels", { sphere: named(sphere), level, against: other ? `${named(other)} ${against}` : against });
}

/** @param {HTMLElement[]} always The buttons to undo and to start again. */
export function drawStage(scene, [undo, restart, more]) {
  const { say, fight, outlook } = scene;
  const over = outlook.beaten.length > 0 && !scene.locked;
  const against = outlook.options[fight.blow?.defence ?? outlook.best].level;
  const levels = levelWords(scene, outlook, against);
  return el("section", { class: "stage", "data-round": fight.round, "data-actor": fight.waiting[0] },
    (!over || fight.blow) && el("p", { class: "panel-title", "data-key": "title" }, turnTitle(scene)),
    !over && el("p", { class: "hint", "data-key": "working" }, [workingWords(scene, outlook.working), !outlook.risks.length && levels].filter(Boolean).join(" · ")),
    drawCircumstances(scene, !over && !fight.blow),
    fight.blow && drawBlow(scene),
    !over && !fight.blow?.exchange && drawOdds(scene),
    fallenWords(scene).map((words) => el("p", { class: "advice", "data-key": "fallen" }, words)),
    el("div", { class: "actions moves", "data-key": "moves" }, drawMoves(scene)),
    scene.many && !over && el("p", { class: "hint", "data-key": "up-next" }, upNext(scene)),
    el("div", { class: "actions", "data-key": "always" }, undo, !over && restart, more));
}

/** The stage in a few sentences, for a screen reader. */
export function news(scene) {
  const { say, names, fight, outlook } = scene;
  if (!fight.blow) {
    const opening = fight.waiting.length === fight.sides.length ? turns(scene).map((each) => `${turnWords(scene, each)}.`) : [];
    return (outlook.beaten.length ? fallenWords(scene) : [...opening, `${turnTitle(scene)}.`, outlook.risks.length ? "" : advice(scene)]).join(" ");
  }
  const thrown = rolls(scene).slice(-1).map(({ title, roll }) => `${title}. ${names.rank[roll.rank]}, ${say("sum", roll)}.`);
  const ending = fight.blow.exchange ? [harmWords(scene), ...aftermath(scene), ...fallenWords(scene)] : [advice(scene)];
  return [...thrown, ...hitWords(scene), ...ending].join(" ");
}
