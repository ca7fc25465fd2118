<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>example</groupId>
    <artifactId>examples</artifactId>
    <version>1</version>
  </parent>

  <artifactId>swing</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.snakekit</groupId>
      <artifactId>snake-swing</artifactId>
      <version>${snakekit.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.snakekit</groupId>
      <artifactId>snake-play</artifactId>
      <version>${snakekit.version}</version>
      <classifier>testkit</classifier>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
