<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.snakekit</groupId>
    <artifactId>snakekit</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>snake-tui</artifactId>
  <description>Snake in a terminal, through Lanterna.</description>

  <dependencies>
    <dependency>
      <groupId>dev.snakekit</groupId>
      <artifactId>snake-play</artifactId>
    </dependency>
    <dependency>
      <groupId>com.googlecode.lanterna</groupId>
      <artifactId>lanterna</artifactId>
      <version>3.1.5</version>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal-jni</artifactId>
      <version>4.6.0</version>
    </dependency>
    <dependency>
      <groupId>dev.snakekit</groupId>
      <artifactId>snake-play</artifactId>
      <type>test-jar</type>
      <classifier>testkit</classifier>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
