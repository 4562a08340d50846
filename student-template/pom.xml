<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.tilejudge</groupId>
    <artifactId>tilejudge-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>tilejudge-template</artifactId>
  <description>What a student starts from: a whole Maven project, carried as resources.</description>

  <properties>
    <template.path>org/tilejudge/template/project</template.path>
  </properties>

  <!-- None of our modules: the tests must show that the project builds from its own copies. -->
  <dependencies>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <!-- Only the tests compile project/, so its Solver and services file never reach the judge's class path. -->
    <resources>
      <resource>
        <directory>project</directory>
        <targetPath>${template.path}</targetPath>
        <includes>
          <include>.github/**</include>
          <include>.gitignore</include>
          <include>README.md</include>
          <include>tilejudge.yaml</include>
          <include>src/**/*.java</include>
          <include>src/main/resources/META-INF/services/org.*</include>
        </includes>
      </resource>
      <resource>
        <directory>project</directory>
        <targetPath>${template.path}</targetPath>
        <filtering>true</filtering>
        <includes>
          <include>pom.xml</include>
        </includes>
      </resource>
      <resource>
        <directory>../harness/api/src/main/java</directory>
        <targetPath>${template.path}/src/main/java</targetPath>
        <excludes>
          <exclude>**/OutputChecker.java</exclude>
        </excludes>
        <includes>
          <include>**/*.java</include>
        </includes>
      </resource>
      <resource>
        <directory>../harness/rules/src/main/java</directory>
        <targetPath>${template.path}/src/test/java</targetPath>
        <includes>
          <include>**/*.java</include>
        </includes>
      </resource>
      <resource>
        <directory>../harness/rules/src/main/resources</directory>
        <targetPath>${template.path}/src/test/resources</targetPath>
        <includes>
          <include>**/rules.properties</include>
        </includes>
      </resource>
    </resources>

    <plugins>
      <!-- Both plugins drop .gitignore by default. -->
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <configuration>
          <addDefaultExcludes>false</addDefaultExcludes>
          <useDefaultDelimiters>false</useDefaultDelimiters>
          <delimiters>
            <delimiter>@</delimiter>
          </delimiters>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <addDefaultExcludes>false</addDefaultExcludes>
        </configuration>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <includes>
              <include>src/**/*.java</include>
              <include>project/src/**/*.java</include>
            </includes>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId>
            <configuration>
              <sourceDirectories>
                <sourceDirectory>${project.basedir}/project/src</sourceDirectory>
              </sourceDirectories>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
