"""Finds the words that a page's layout has cut in two."""

# Each as the word and where it is. A hyphen or a slash is a fair place to end a line.
BROKEN_WORDS = r"""() => {
  for (const fold of document.querySelectorAll("main details")) fold.open = true;
  const range = document.createRange(), found = [];
  const lines = () => new Set([...range.getClientRects()].filter((box) => box.width)
    .map((box) => Math.round(box.top))).size;
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    range.selectNode(text);
    if (lines() < 2) continue;
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]{2,}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (lines() < 2) continue;
      const names = [];
      for (let it = text.parentElement; names.length < 4 && it; it = it.parentElement)
        names.unshift([it.localName, ...it.classList].join("."));
      found.push([word, names.join(" > ")]);
    }
  }
  // A cell's label is drawn by the stylesheet, where no range can reach.
  const pen = document.createElement("canvas").getContext("2d");
  for (const cell of document.querySelectorAll("td[data-label]")) {
    const label = getComputedStyle(cell, "::before");
    if (!label.width.endsWith("px") || label.content === "none") continue;
    pen.font = `${label.fontWeight} ${label.fontSize} ${label.fontFamily}`;
    for (const word of cell.dataset.label.match(/[\p{L}\p{N}]+/gu) ?? [])
      if (pen.measureText(word).width > parseFloat(label.width) + 0.5) found.push([word, "label"]);
  }
  return found;
}"""
