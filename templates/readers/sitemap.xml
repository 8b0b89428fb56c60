<?xml version="1.0" encoding="utf-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>{{ url_for("posts.index", _external=true) }}</loc></url>
{% for post in posts %}
<url><loc>{{ url_for("posts.show", slug=post.slug, _external=true) }}</loc><lastmod>{{ post.updated_at.date() }}</lastmod></url>
{% endfor %}
</urlset>
