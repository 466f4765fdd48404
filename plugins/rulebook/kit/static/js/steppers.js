/** Make the − and + of templates/fields.html work, as if typed. @param {HTMLElement} parent */
export function wireSteppers(parent) {
  parent.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.dataset.step) return;
    const input = target.parentElement?.querySelector("input");
    input?.stepUp(Number(target.dataset.step));
    input?.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
