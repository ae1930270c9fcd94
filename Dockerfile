FROM maven:3.10-eclipse-temurin-25 AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    mvn -B -q -Dquick -Dmaven.test.skip -pl app -am package
# Only the parts of Java that a server uses. The jar in the image is whole, for players to download.
RUN jlink --add-modules java.management,java.naming,java.sql,jdk.incubator.vector,jdk.unsupported \
    --strip-java-debug-attributes --no-header-files --no-man-pages --compress zip-9 \
    --add-options=-XX:MaxRAMPercentage=60 --output /opt/java-for-lifeboard

FROM debian:13-slim
RUN useradd --system --uid 10001 --no-create-home lifeboard \
    && install -d -o lifeboard /data \
    && ln -s /opt/lifeboard/lifeboard /usr/local/bin/lifeboard
COPY --from=build /opt/java-for-lifeboard /opt/java
COPY --from=build --chmod=755 /source/lifeboard /source/app/target/quick/lifeboard.jar /opt/lifeboard/
ENV JAVA_HOME=/opt/java LANG=C.UTF-8
USER lifeboard
VOLUME /data
EXPOSE 3323

# The image does not know where its port is published, so it never claims to be local.
ENV LIFEBOARD_LISTEN=0.0.0.0 LIFEBOARD_DATA=/data LIFEBOARD_CONTAINER=true

HEALTHCHECK --interval=10s --timeout=3s --start-period=20s \
    CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/${LIFEBOARD_PORT:-3323} && printf 'GET /healthz HTTP/1.0\\r\\nHost: localhost\\r\\n\\r\\n' >&3 && grep -q '200 OK' <&3"]

ENTRYPOINT ["lifeboard"]
CMD ["server"]
