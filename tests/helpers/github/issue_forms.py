"""Fills in an issue form's file, and writes the issue's text as GitHub does."""

import yaml


def form_in(root, name):
    return yaml.safe_load((root / f".github/ISSUE_TEMPLATE/{name}.yml").read_bytes())


def fields_in(form):
    return {it["attributes"]["label"]: it for it in form["body"] if it["type"] != "markdown"}


def submitted(form, answers, tick="x", no_choice="_No response_"):
    """`answers` are by label. One from a list must be on it, and several are given as a list."""
    fields, sections = fields_in(form), []
    assert set(answers) <= set(fields)
    for label, field in fields.items():
        options, answer = field["attributes"].get("options"), answers.get(label)
        if field["type"] == "checkboxes":
            answer = "\n".join(f"- [{tick}] {each['label']}" for each in options)
        elif options and answer:
            chosen = answer if field["attributes"].get("multiple") else [answer]
            assert set(chosen) <= set(options), (chosen, options)
            answer = ", ".join(chosen)
        sections.append(f"### {label}\n\n{answer or (no_choice if options else '_No response_')}")
    return "\n\n".join(sections)
