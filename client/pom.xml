<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>lifeboard</groupId>
    <artifactId>lifeboard</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>lifeboard-client</artifactId>
  <description>The headless client library: the connection, the replica and the bot API.</description>

  <dependencies>
    <dependency>
      <groupId>lifeboard</groupId>
      <artifactId>lifeboard-protocol</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-codec-http</artifactId>
    </dependency>
    <dependency>
      <groupId>lifeboard</groupId>
      <artifactId>lifeboard-server</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>lifeboard</groupId>
      <artifactId>lifeboard-server</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>lifeboard</groupId>
      <artifactId>lifeboard-engine</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <forkCount>2</forkCount>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
