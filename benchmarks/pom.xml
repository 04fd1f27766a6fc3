<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.sceneloft</groupId>
    <artifactId>sceneloft</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>benchmarks</artifactId>
  <description>The figures of docs/performance.md. Run them with bin/benchmark.</description>

  <dependencies>
    <dependency>
      <groupId>dev.sceneloft</groupId>
      <artifactId>editor-app</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
