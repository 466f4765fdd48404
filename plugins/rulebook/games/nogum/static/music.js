// A speaker for each tone card, on its square of the Quadrant, and the list of the cards' files.
import { el } from "../js/dom.js";
import { DATABASE, MOST_MEGABYTES, causeOf, isNewer, isSound, removeSound, saveSound, savedSounds } from "./music/sounds.js";

/** @typedef {{id: string, name: string, square?: number | null}} Card */

/** @param {import("../js/tool.js").Tool & {config: {cards: Card[]}}} tool */
export function start(tool) {
  /** @type {Card[]} */
  const cards = tool.config.cards;
  const audio = /** @type {HTMLAudioElement} */ (tool.find("audio"));
  const picker = /** @type {HTMLInputElement} */ (tool.find("[type=file]"));
  const list = tool.find("[data-sounds]");
  // It reaches the book's other Quadrants, in this tab and in others.
  const others = new BroadcastChannel(DATABASE);
  const speakers = cards.map(placeSpeaker);
  /** @type {Awaited<ReturnType<typeof savedSounds>>} */
  let sounds = new Map();
  /** Why the files cannot be read, if they cannot. */
  let fault = "";
  let playing = "";
  let asking = cards[0];
  let changes = Promise.resolve();

  /** @param {Card} card */
  function placeSpeaker(card) {
    const template = /** @type {HTMLTemplateElement} */ (tool.find("template"));
    const speaker = /** @type {HTMLButtonElement} */ (template.content.children[0].cloneNode(true));
    speaker.dataset.card = card.id;
    speaker.addEventListener("click", () => press(card));
    const square = tool.parentElement?.previousElementSibling?.querySelectorAll("tbody td")[card.square ?? -1];
    if (square) return square.appendChild(speaker);
    tool.find("[data-outside]").append(el("span", {}, card.name, speaker));
    return speaker;
  }

  function drawSpeakers() {
    cards.forEach((card, n) => {
      const has = isSound(sounds.get(card.id));
      const label = tool.say(has ? "speaker" : "ask", card);
      Object.assign(speakers[n], { disabled: false, title: label, ariaLabel: label, ariaPressed: has ? String(playing === card.id) : null });
    });
  }

  /** A card that the book has lost is listed by its id, so that its file can still be removed. */
  function drawList() {
    const lost = [...sounds.keys()].filter((id) => !cards.some((card) => card.id === id)).map((id) => ({ id, name: id }));
    const focused = list.contains(document.activeElement) && document.activeElement?.closest("li")?.dataset.card;
    const rows = [...cards, ...lost].map((card) => {
      const saved = sounds.get(card.id);
      /** @param {string} action @param {(card: Card) => void} act */
      const button = (action, act) =>
        el("button", { type: "button", "data-action": action, "aria-label": `${tool.say(action)}: ${card.name}`, onclick: () => act(card) }, tool.say(action));
      const file = el("small", {}, isSound(saved) ? saved?.name : tool.say(saved ? "unreadable" : "none"));
      const choose = cards.includes(card) && button(saved ? "replace" : "choose", ask);
      return el("li", { "data-card": card.id }, el("span", {}, el("b", {}, card.name), file), choose, saved && button("remove", remove));
    });
    list.replaceChildren(...rows);
    if (focused) rows.find((row) => row.dataset.card === focused)?.querySelector("button")?.focus();
  }

  async function refresh() {
    try {
      [sounds, fault] = [await savedSounds(), ""];
    } catch (error) {
      fault = causeOf(error);
    }
    drawSpeakers();
    drawList();
  }

  /** The message is under the table, which may fill a phone's screen. @param {...string} sentences */
  function tell(...sentences) {
    tool.tell(sentences.join(" ").trim());
    tool.find(".tool-status").scrollIntoView({ block: "nearest" });
  }

  function stop() {
    playing = "";
    URL.revokeObjectURL(audio.src);
    audio.removeAttribute("src");
    audio.load();
    drawSpeakers();
  }

  /** @param {Card} card */
  function press(card) {
    const [saved, wasPlaying] = [sounds.get(card.id), playing === card.id];
    if (!saved || !isSound(saved)) return ask(card);
    tool.tell();
    stop();
    if (wasPlaying) return;
    playing = card.id;
    audio.src = URL.createObjectURL(saved.sound);
    // A file that fails is reported by the `error` event.
    audio.play().catch(({ name }) => name === "NotAllowedError" && stop());
    others.postMessage({ plays: true });
    drawSpeakers();
  }

  /** If not, the reader is told why. @param {Card} card */
  function mayChange(card) {
    const cause = isNewer(sounds.get(card.id)) ? "newer" : fault;
    if (cause) tell(tool.say(cause));
    if (fault) refresh();
    return !cause;
  }

  /** @param {Card} card */
  function ask(card) {
    if (!mayChange(card)) return;
    asking = card;
    picker.click();
  }

  /** @param {Card} card */
  function remove(card) {
    if (mayChange(card)) change(card, () => removeSound(card.id), "removed");
  }

  /**
   * Changes are made in turn, so that a slow one never overwrites a later one.
   * @param {Card} card @param {() => Promise<unknown>} action @param {string} done @param {string} [file]
   */
  function change(card, action, done, file) {
    const params = { name: card.name, file, most: MOST_MEGABYTES };
    changes = changes.then(action).then(
      async () => {
        if (playing === card.id) stop();
        others.postMessage({ changed: card.id });
        await refresh();
        tell(tool.say(done, params));
      },
      (error) => {
        const kept = sounds.get(card.id);
        tell(tool.say(causeOf(error), params), isSound(kept) ? tool.say("unchanged", { ...params, file: kept?.name }) : "");
      },
    );
  }

  picker.addEventListener("change", () => {
    const [card, file] = [asking, picker.files?.[0]];
    picker.value = "";
    if (!file) return;
    tell(tool.say("saving", { file: file.name }));
    change(card, () => saveSound(card.id, file), "saved", file.name);
  });
  audio.addEventListener("error", () => {
    if (playing) tell(tool.say("silent", { file: sounds.get(playing)?.name }));
    stop();
  });
  // The device may pause it, as for a call.
  audio.addEventListener("pause", () => audio.paused && playing && !audio.error && stop());
  others.addEventListener("message", ({ data }) => {
    if (data.plays || data.changed === playing) stop();
    if (data.changed) refresh();
  });
  addEventListener("pagehide", stop);
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  refresh();
}
