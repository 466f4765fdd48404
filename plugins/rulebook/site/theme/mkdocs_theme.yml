static_templates: []
