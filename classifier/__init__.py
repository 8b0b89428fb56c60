"""A comment spam filter and a naive Bayes classifier, both kept in Redis. See docs/library.md."""
