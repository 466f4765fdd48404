"""A workshop folds away the boxes of every language but its page's."""


def unfolded(box):
    """The box, once its “Add a translation” has been opened."""
    fold = box.locator("xpath=ancestor::details[contains(@class, 'translations')][not(@open)]")
    box.wait_for(state="attached")
    if fold.count():
        fold.locator("summary").click()
    return box
