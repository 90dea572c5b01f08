# docker build --tag headland .                          the server and the worker
# docker build --tag headland-lambda --target lambda .   the API on AWS Lambda

FROM python:3.11-slim AS built
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
RUN uv venv /opt/headland \
 && uv pip install --no-cache --compile-bytecode --python /opt/headland --constraint constraints.txt \
    ".[local,lambda]" "awslambdaric>=3,<5"

FROM python:3.11-slim AS installed
COPY --from=built /opt/headland /opt/headland
ENV PATH=/opt/headland/bin:$PATH XDG_CACHE_HOME=/opt/cache MPLCONFIGDIR=/tmp/matplotlib PYTHONUNBUFFERED=1
# The demo proves the install, and leaves the classifier and the starter library's index in the cache.
RUN headland demo > /dev/null && chmod -R a+rX /opt/cache && rm -rf /tmp/matplotlib

FROM installed AS lambda
ENV HEADLAND_HOME=/tmp/headland
ENTRYPOINT ["python", "-m", "awslambdaric"]
CMD ["headland.aws_lambda.handler"]

FROM installed AS server
RUN useradd --uid 10001 --create-home --home-dir /data headland
USER headland
ENV HEADLAND_HOME=/data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["headland"]
CMD ["serve", "--host", "0.0.0.0"]
