# From the checkout's root: docker build -f deploy/container/Dockerfile -t callsteer .
FROM python:3.13-slim-bookworm AS build
COPY . /src
RUN python -m venv /opt/callsteer && /opt/callsteer/bin/pip install --no-cache-dir /src
ENV PATH=/opt/callsteer/bin:$PATH CALLSTEER_CACHE=/var/cache/callsteer
# Training the demo fetches the default models and builds their graphs, so a container needs no network.
RUN callsteer init /site && callsteer train --config /site/config.yaml
# Any user may run the image. Only the speech made from new examples is added to the cache.
RUN chmod -R a+rX /var/cache/callsteer && chmod 1777 /var/cache/callsteer/speech

FROM python:3.13-slim-bookworm
RUN useradd --uid 1000 --no-create-home --home-dir /tmp callsteer
COPY --from=build /opt/callsteer /opt/callsteer
COPY --from=build /var/cache/callsteer /var/cache/callsteer
COPY --from=build --chown=1000:1000 /site /site
ENV PATH=/opt/callsteer/bin:$PATH CALLSTEER_CACHE=/var/cache/callsteer CALLSTEER_LOG_FORMAT=json HOME=/tmp
USER 1000:1000
WORKDIR /site
# Change it with console.listen.
ENV HEALTH_URL=http://127.0.0.1:8080/healthz
HEALTHCHECK --start-period=10m CMD python -c "import os, urllib.request as web; web.urlopen(os.environ['HEALTH_URL'])"
ENTRYPOINT ["callsteer"]
CMD ["serve"]
