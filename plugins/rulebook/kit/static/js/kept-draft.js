// A workshop's draft: kept in the history, and shared by a link. docs/develop/tools.md gives the formats.
import { keep, work } from "./host/work.js";
import { packed, unpacked, wireShare } from "./share.js";

const FORMAT = 1;
const SHARED = /^#draft=(\d*)\.?(.*)$/;

/**
 * @typedef {object} Workshop
 * @property {string} name What its draft is kept under.
 * @property {() => object} read The draft in the form.
 * @property {(kept: any) => void} open Puts what `read` gave in the form, and reviews it. It throws if it cannot.
 * @property {URL} [page] Where a link leads, if not to this page.
 * @property {() => boolean} [canShare]
 */

/** @param {import("./tool.js").Tool} tool @param {Workshop} workshop */
export function keepDraft(tool, { name, read, open, page, canShare = () => true }) {
  const withdrawLink = wireShare(tool, async () =>
    canShare() ? new URL(`${(page ?? location).pathname}#draft=${FORMAT}.${await packed(read())}`, location.href) : null);

  /** Call it after each change. @param {string | URL} [address] */
  function remember(address) {
    withdrawLink();
    keep({ [name]: { format: FORMAT, ...read() } }, address);
  }

  /** If it cannot be opened, the form is left as it was. @param {unknown} draft */
  function opens(draft) {
    const before = read();
    try {
      open(structuredClone(draft));
      withdrawLink();
      return true;
    } catch {
      open(before);
      return false;
    }
  }

  /** Whether the reader left a draft here, which is now open. */
  function resume() {
    const kept = history.state?.[name];
    if (!kept) return false;
    const opened = kept.format === FORMAT && opens(kept);
    if (!opened) tool.tell(tool.say("bad-draft"));
    return opened;
  }

  /** An opened link leaves the address, or a reload would undo what is changed next. */
  async function followLink() {
    const [, format, text] = location.hash.match(SHARED) ?? [];
    if (text === undefined) return;
    if (Number(format) > FORMAT) return tool.tell(tool.say("newer-link"));
    const draft = await unpacked(text).catch(() => null);
    if (!draft || !opens(draft)) return tool.tell(tool.say("bad-link"));
    tool.tell();
    remember(location.pathname);
  }

  addEventListener("popstate", resume);
  addEventListener("hashchange", followLink);
  // A browser may empty the form of a page that it has kept alive.
  addEventListener("pageshow", ({ persisted }) => persisted && work[name] && setTimeout(opens, 0, read()));
  return {
    remember,
    /** Call it once the form holds a first draft. @returns {boolean} Whether a kept one has replaced it. */
    resume() {
      followLink();
      return resume();
    },
    /** Make a `change` in a new entry of the history, so that Back undoes it. @param {URL} address @param {() => void} change */
    replace(address, change) {
      const left = { [name]: { format: FORMAT, ...read() } };
      // First, so that the engine works while the history has the page laid out.
      change();
      keep(left);
      history.pushState(null, "", address);
      remember();
    },
  };
}
