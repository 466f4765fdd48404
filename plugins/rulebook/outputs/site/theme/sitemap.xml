<?xml version="1.0" encoding="UTF-8"?>
{% set site = options.url or "/" %}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{% for path in paths %}
{% set twins %}{% for other in languages %}<xhtml:link rel="alternate" hreflang="{{ other }}" href="{{ site }}{{ other }}/{{ path }}"/>{% endfor %}{% endset %}
{% for lang in languages %}
<url><loc>{{ site }}{{ lang }}/{{ path }}</loc>{{ twins }}</url>
{% endfor %}
{% endfor %}
{% for address in others %}
<url><loc>{{ site }}{{ address }}</loc></url>
{% endfor %}
</urlset>
