<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.sceneloft</groupId>
    <artifactId>sceneloft</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>notices</artifactId>
  <description>A step of the build: writes the licence notices of the libraries that ship.</description>
</project>
