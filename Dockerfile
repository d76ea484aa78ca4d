FROM python:3.11-slim AS build
WORKDIR /src
RUN python -m venv /opt/tablee
COPY requirements.lock .
RUN /opt/tablee/bin/pip install --no-cache-dir -r requirements.lock
COPY . .
RUN /opt/tablee/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
RUN useradd --system --uid 10001 tablee && install -d -o tablee -m 700 /data
COPY --from=build /opt/tablee /opt/tablee
ENV PATH=/opt/tablee/bin:$PATH TABLEE_DATA_DIR=/data TABLEE_PACK_MATCHES=on
USER tablee
VOLUME /data
WORKDIR /data
EXPOSE 8000
# Not /readyz: restarting a node would not bring its database back.
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
CMD ["tablee", "serve", "--host", "0.0.0.0"]
