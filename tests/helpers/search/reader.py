"""The search, typed into as a reader would, and its files read back."""

import json
from itertools import chain
from pathlib import Path

import yaml

RESULTS = "[data-search-results] a"
# The list is replaced once for each query. `time` runs from the keystroke until it is laid out.
ASK = """async (queries) => {
  const dialog = document.querySelector("dialog.search");
  const [input, list] = dialog.querySelectorAll("input, [data-search-results]");
  const status = dialog.querySelector("[role=status]");
  if (!dialog.open) dialog.showModal();
  const { dataset, lang } = document.documentElement;
  const home = `${new URL(dataset.root, location)}${dataset.lang ?? lang}/`;
  const answers = [];
  for (const query of queries) {
    const shown = new Promise((resolve) =>
      new MutationObserver(resolve).observe(status, { childList: true }));
    const start = performance.now();
    input.value = query;
    input.dispatchEvent(new Event("input"));
    await shown;
    list.getBoundingClientRect();
    const links = [...list.querySelectorAll("a")].map((link) => link.href.replace(home, ""));
    answers.push({ links, time: performance.now() - start });
  }
  return answers;
}"""


def ask(page, queries):
    """For each query, its results' addresses under the page's language, and its time in ms."""
    return [(it["links"], it["time"]) for it in page.evaluate(ASK, list(queries))]


def found(page, query):
    return ask(page, [query])[0][0]


def questions(name):
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yml").read_text("utf-8"))


def answered(page, url, asked):
    """Each question with the place of its first right answer, or None, and its time."""
    for lang, game in dict.fromkeys((it["lang"], it["game"]) for it in asked):
        own = [it for it in asked if (it["lang"], it["game"]) == (lang, game)]
        page.goto(f"{url}{lang}/{game}/")
        for each, (links, time) in zip(own, ask(page, [it["query"] for it in own]), strict=True):
            right = (n for n, link in enumerate(links, 1) if link in each["answers"])
            yield each, next(right, None), time


def indexed(files):
    """Each spot's sentences, by address. `files` is a `search/` folder, or its bytes by name."""
    if isinstance(files, Path):
        files = {it.relative_to(files).as_posix(): it.read_bytes() for it in files.rglob("*.json")}
    header = json.loads(files["index.json"])

    def piece(name):
        return json.loads(files[f"{header['version']}/{name}.json"])

    spots = piece("spots")["spots"]
    texts = [[*chain(*it[0])] for start in header["texts"] for it in piece(f"text-{start}")]
    return {spot["address"]: text for spot, text in zip(spots, texts, strict=True)}
