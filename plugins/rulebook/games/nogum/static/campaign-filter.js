// Narrows the Bazaar's list on this page to the world of the campaign in use.
import { World, narrowMenu } from "./campaign/world.js";

/** @param {import("../js/tool.js").Tool} tool */
export async function start(tool) {
  const world = new World(tool, "nogum", narrow);
  /** @type {any} */
  const catalogue = document.querySelector("rulebook-catalogue");
  /** @param {Record<string, string>} facets */
  const allows = ({ id, setting, needs }) => world.allowsItem(id, setting, needs?.split(" ") ?? []);

  async function narrow() {
    await customElements.whenDefined("rulebook-catalogue");
    catalogue.narrow(world.limits && allows);
    const menu = catalogue.querySelector("select[name=setting]");
    const stocked = new Set(catalogue.cards.filter((/** @type {any} */ card) => allows(card.facets)).map((/** @type {any} */ card) => card.facets.setting));
    if (menu) narrowMenu(menu, (setting) => stocked.has(setting));
  }
  if (world.limits) await narrow();
}
