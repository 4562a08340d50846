<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.tilejudge</groupId>
    <artifactId>tilejudge-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>tilejudge-references</artifactId>
  <description>Model solvers, judged like any submission.</description>

  <dependencies>
    <dependency>
      <groupId>org.tilejudge</groupId>
      <artifactId>tilejudge-api</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <!-- grade compares submissions with them. -->
        <directory>src/main/java/org/tilejudge/reference</directory>
        <targetPath>org/tilejudge/reference-sources</targetPath>
      </resource>
    </resources>
  </build>
</project>
