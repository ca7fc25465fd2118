<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.snakekit</groupId>
    <artifactId>snakekit</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>snake-play</artifactId>
  <description>Playing Snake, without a toolkit: screens, keys, pacing, themes, layout and stored files.</description>

  <properties>
    <testkit.docs.phase>package</testkit.docs.phase>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.snakekit</groupId>
      <artifactId>snake-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.snakekit</groupId>
      <artifactId>snake-core</artifactId>
      <type>test-jar</type>
      <classifier>testkit</classifier>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>testkit</id>
            <phase>process-test-classes</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
