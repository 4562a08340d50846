<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.tilejudge</groupId>
    <artifactId>tilejudge-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>tilejudge-puzzle</artifactId>
  <description>Ranks, parity, distance tables and board generators.</description>

  <dependencies>
    <dependency>
      <groupId>org.tilejudge</groupId>
      <artifactId>tilejudge-formats</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tilejudge</groupId>
      <artifactId>tilejudge-support</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tilejudge</groupId>
      <artifactId>tilejudge-kit</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../../testdata/tables</directory>
        <targetPath>org/tilejudge/puzzle/tables</targetPath>
        <includes>
          <include>*.bin</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
