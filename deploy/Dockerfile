# From the top of the checkout: docker build -f deploy/Dockerfile -t hamsieve .
FROM python:3.11-slim-bookworm

RUN apt-get update \
    && apt-get install --yes --no-install-recommends redis-server tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 800 hamsieve \
    && install --directory --owner hamsieve --mode 700 /data

WORKDIR /src
COPY requirements.txt ./
RUN pip install --no-cache-dir --requirement requirements.txt
COPY pyproject.toml requirements-dev.txt README.md LICENSE ./
COPY classifier classifier
COPY data data
COPY hamsieve hamsieve
COPY static static
COPY templates templates
RUN pip install --no-cache-dir --no-deps .

USER hamsieve
WORKDIR /data
ENV HAMSIEVE_HOME=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=2m CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["tini", "--", "hamsieve"]
CMD ["serve", "--host", "0.0.0.0"]
