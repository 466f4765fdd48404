// Cards' odds at each bonus, as charts and as tables. A card here is `{name, curve}`.
import { el } from "../../js/dom.js";
import { fill, percent, percentFigure, share, signed } from "../../js/words.js";

const PLOT = { left: 50, right: 322, top: 22, bottom: 182 };

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat(2));
  return element;
}

const legend = (entries) =>
  el("ul", { class: "legend" }, entries.map(([role, name]) => el("li", {}, el("i", { class: role }), name)));

/** How often each card works. The lines differ in weight and dash as well as in colour. */
export function worksChart(tool, mine, rival, others) {
  const { bonuses } = tool.config;
  const x = (n) => PLOT.left + ((PLOT.right - PLOT.left) * n) / Math.max(bonuses.length - 1, 1);
  const y = (chance) => PLOT.bottom - (PLOT.bottom - PLOT.top) * share(chance);
  const line = ({ curve }, role) => svg("polyline", { class: role, points: curve.map((it, n) => `${x(n)},${y(it.works)}`).join(" ") });
  const levels = ["0", "1/4", "1/2", "3/4", "1"].map((level) => [
    svg("line", { x1: PLOT.left - 10, x2: PLOT.right + 10, y1: y(level), y2: y(level) }),
    svg("text", { x: PLOT.left - 14, y: y(level) + 4, class: "level" }, percent(level)),
  ]);
  const marks = mine.curve.map(({ works }, n) => [
    svg("circle", { cx: x(n), cy: y(works), r: 4 }),
    svg("text", { x: x(n), y: y(works) - 9, class: "value" }, percentFigure(works)),
    svg("text", { x: x(n), y: PLOT.bottom + 18 }, signed(bonuses[n])),
  ]);
  const label = tool.say("chart-label", { name: mine.name, low: percent(mine.curve[0].works), high: percent(mine.curve.at(-1).works) });
  const lines = [...others.map((it) => line(it, "other")), line(mine, "mine"), line(rival, "rival")];
  return el(
    "figure",
    { class: "chart curves" },
    el("figcaption", {}, tool.say("chart")),
    svg("svg", { viewBox: "0 0 340 206", role: "img", "aria-label": label }, levels, lines, marks),
    legend([["mine", mine.name], ["rival", rival.name], ["other", tool.say("others")]]),
  );
}

/** Every outcome of two cards, side by side. The tables say the same to a screen reader. */
export function outcomeBars(tool, ...cards) {
  const { bonuses, ranks } = tool.config;
  const piece = (rank, chance) => {
    const part = el("span", { class: rank, title: `${ranks[rank]}: ${percent(chance)}` }, share(chance) >= 0.15 && percentFigure(chance));
    part.style.width = `${share(chance) * 100}%`;
    return part;
  };
  const bar = (odds) => el("div", { class: "stack" }, Object.keys(ranks).filter((it) => odds[it] !== "0").map((it) => piece(it, odds[it])));
  const rows = bonuses.map((bonus, n) => [el("span", {}, signed(bonus)), cards.map((it) => bar(it.curve[n]))]);
  return el(
    "figure",
    { class: "chart", "aria-hidden": "true" },
    el("figcaption", {}, tool.say("bars")),
    el("div", { class: "stacks-grid" }, el("span"), cards.map((it) => el("b", {}, it.name)), rows),
    legend(Object.entries(ranks)),
  );
}

function table(caption, head, rows) {
  const figures = (chances) => chances.map((it) => el("td", { class: "figure", "data-chance": it }, percentFigure(it)));
  const body = el(
    "table",
    { class: "odds" },
    el("caption", {}, caption),
    el("thead", {}, el("tr", {}, head.map((it, n) => el("th", { scope: "col", class: n > 0 && "figure" }, it)))),
    el("tbody", {}, rows.map(([name, chances]) => el("tr", {}, el("th", { scope: "row" }, name), figures(chances)))),
  );
  return el("div", { class: "scrolls", tabindex: 0, role: "group", "aria-label": caption, "data-key": head[0] }, body);
}

export function oddsTable(tool, { name, curve }) {
  const { bonuses, ranks, odds } = tool.config;
  const columns = [...Object.keys(ranks), "works"];
  const rows = bonuses.map((bonus, n) => [signed(bonus), columns.map((it) => curve[n][it])]);
  return table(fill(odds.caption, { card: name }), ["bonus", ...columns].map((it) => odds[it]), rows);
}

export function worksTable(tool, cards) {
  const rows = cards.map(({ name, curve }) => [name, curve.map((it) => it.works)]);
  return table(tool.say("chart"), [tool.config.terms.name, ...tool.config.bonuses.map(signed)], rows);
}
