<?xml version="1.0" encoding="utf-8"?>
{% macro instant(moment) %}{{ moment.isoformat(timespec="seconds") }}Z{% endmacro %}
<feed xmlns="http://www.w3.org/2005/Atom">
<id>{{ url_for("posts.index", _external=true) }}</id>
<title>{{ site().title }}</title>
{% if site().description %}<subtitle>{{ site().description }}</subtitle>{% endif %}
<author><name>{{ site().title }}</name></author>
<updated>{{ instant(updated) }}</updated>
<link rel="self" href="{{ url_for('feeds.atom', _external=true) }}"/>
<link href="{{ url_for('posts.index', _external=true) }}"/>
{% for post in posts %}
{% set address = url_for("posts.show", slug=post.slug, _external=true) %}
<entry xml:base="{{ address }}">
<id>{{ address }}</id>
<title>{{ post.title }}</title>
<link href="{{ address }}"/>
<published>{{ instant(post.published_at) }}</published>
<updated>{{ instant(post.updated_at) }}</updated>
{% for tag in post.tags %}<category term="{{ tag.name }}"/>{% endfor %}
<content type="html">{{ post.html|post_body|forceescape }}</content>
</entry>
{% endfor %}
</feed>
