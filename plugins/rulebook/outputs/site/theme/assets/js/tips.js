// Explains a term or a tag on hover, on focus and on tap. A term's link is followed by a click
// with the mouse; under a finger, the first tap explains it and the tip carries the link.
const tip = document.getElementById("_tip");
let owner = null;
let touching = false;
let leaving;

function show(element) {
  clearTimeout(leaving);
  if (element === owner) return;
  hide();
  owner = element;
  tip.textContent = element.dataset.tip;
  if (element.href) {
    const more = Object.assign(document.createElement("a"), { href: element.href, tabIndex: -1 });
    more.textContent = tip.dataset.more;
    tip.append(" ", more);
  }
  element.setAttribute("aria-describedby", tip.id);
  tip.style.left = "0";
  tip.hidden = false;
  const box = element.getBoundingClientRect();
  const room = document.documentElement.clientWidth - tip.offsetWidth - 8;
  const fits = box.bottom + tip.offsetHeight + 8 < innerHeight;
  tip.style.left = `${Math.max(8, Math.min(box.left, room))}px`;
  tip.style.top = `${scrollY + (fits ? box.bottom + 6 : box.top - tip.offsetHeight - 6)}px`;
}

function hide() {
  owner?.removeAttribute("aria-describedby");
  owner = null;
  tip.hidden = true;
}

const tipped = (event) => event.target.closest?.("[data-tip]");

addEventListener("pointerdown", (event) => (touching = event.pointerType !== "mouse"));
addEventListener("keydown", (event) => {
  touching = false;
  if (event.key === "Escape") hide();
});
addEventListener("pointerover", (event) => {
  if (event.pointerType !== "mouse") return;
  clearTimeout(leaving);
  if (tipped(event)) show(tipped(event));
  else if (owner && !tip.contains(event.target)) leaving = setTimeout(hide, 250);
});
addEventListener("focusin", (event) => {
  if (touching || tip.contains(event.target)) return;
  if (tipped(event)) show(tipped(event));
  else hide();
});
addEventListener("click", (event) => {
  const element = tipped(event);
  if (!element || element === owner) {
    if (!element || element.href) hide();
  } else if (touching) {
    event.preventDefault();
    show(element);
  }
});
