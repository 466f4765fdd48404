"""An issue form as the YAML file that GitHub reads."""

from rulebook.contribute.submission.issue_form import Field, IssueForm
from rulebook.core.text import slug
from rulebook.core.wording import Speaker, Words, phrase
from rulebook.source.yaml.writer import to_yaml


def form_file(issue: IssueForm, words: Words) -> str:
    speaker, form = Speaker(words, issue.lang), issue.form

    def own(part: str) -> str:
        """A game's words for this kind, if it has any."""
        key = f"issue-form.{issue.game}.{form.kind}.{part}"
        usual = phrase(f"issue-form.{part}", title=form.title or form.kind)
        return speaker.say(key) if key in words.texts else speaker.name(usual)

    introduction = f"{own('guide')}\n\n{speaker.say('issue-form.next')}"
    consent = {"label": issue.licence, "options": [{"label": issue.consent, "required": True}]}
    template = {
        "name": f"{own('name')} ({issue.lang})",
        "description": own("description"),
        "title": f"{own('title')}: ",
        "body": [
            {"type": "markdown", "attributes": {"value": introduction}},
            *(_element(each, speaker) for each in issue.fields),
            {"type": "checkboxes", "id": "accept_licence", "attributes": consent},
        ],
    }
    command = f"rulebook forms {form.kind} --game {issue.game}"
    return f"# {speaker.say('issue-form.generated', command=command)}\n{to_yaml(template)}"


def _element(field: Field, speaker: Speaker) -> dict[str, object]:
    notes = [field.description.rstrip(".")] if field.description else []
    if field.none_choice and not field.required:
        notes.append(speaker.say("issue-form.none-note", choice=field.none_choice.label))
    attributes = {
        "label": field.label,
        "description": ". ".join(notes),
        "multiple": field.multiple and bool(field.choices),
        "options": [each.label for each in field.choices],
    }
    steps = (f"n{step + 1}" if isinstance(step, int) else step for step in field.question.path)
    return {
        "type": "dropdown" if field.choices else "textarea" if field.is_prose else "input",
        "id": "field-" + slug(" ".join(steps)),
        "attributes": {key: value for key, value in attributes.items() if value},
        **({"validations": {"required": True}} if field.required else {}),
    }
