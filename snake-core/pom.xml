<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.snakekit</groupId>
    <artifactId>snakekit</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>snake-core</artifactId>
  <description>The Snake engine: rules, boards, levels, replays and bots. It needs only java.base.</description>

  <properties>
    <testkit.docs.phase>package</testkit.docs.phase>
  </properties>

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
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <executions>
          <execution>
            <id>no-runtime-dependency</id>
            <goals>
              <goal>enforce</goal>
            </goals>
            <configuration>
              <rules>
                <bannedDependencies>
                  <message>The engine must stay one jar, with no dependency at run time.</message>
                  <excludes>
                    <exclude>*</exclude>
                  </excludes>
                  <includes>
                    <include>*:*:*:*:test</include>
                    <include>org.jspecify:jspecify:*:*:provided</include>
                  </includes>
                </bannedDependencies>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Mutation testing of the rules: mvn -Dquick -DskipTests -Ppit -pl snake-core verify -->
    <profile>
      <id>pit</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <!-- The rules, the engine and the variants, less what reads text. -->
              <targetClasses>
                <glob>~dev\.snakekit\.core\.(engine\.|variant\.)?[A-Z].*</glob>
              </targetClasses>
              <excludedClasses>
                <glob>*.Level*</glob>
                <glob>*.Mazes</glob>
                <glob>*.Positions</glob>
                <glob>*.Providers</glob>
                <glob>*.FormatException</glob>
              </excludedClasses>
              <targetTests>
                <glob>~dev\.snakekit\.core\.(engine\.|variant\.)?[A-Z].*</glob>
                <glob>*.RecordedGamesTest</glob>
              </targetTests>
              <!-- A surviving mutant meets every test that reaches it, so slow ones that add little stay out. -->
              <excludedTestClasses>
                <glob>*Level*</glob>
                <glob>*KitTest*</glob>
              </excludedTestClasses>
              <excludedGroups>
                <group>pairs</group>
              </excludedGroups>
              <features>
                <feature>+auto_threads</feature>
              </features>
              <jvmArgs>
                <arg>-Djqwik.shrinking.default=OFF</arg>
                <arg>-Djqwik.database=</arg>
                <!-- A mutant that fills the heap fails at once. -->
                <arg>-Xmx512m</arg>
              </jvmArgs>
              <mutationThreshold>90</mutationThreshold>
              <outputFormats>
                <format>HTML</format>
                <format>CSV</format>
              </outputFormats>
              <skipTests>false</skipTests>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
