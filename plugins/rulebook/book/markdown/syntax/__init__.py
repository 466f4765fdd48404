"""A chapter's text to elements, which are alike whether Markdown or HTML spelt them."""
