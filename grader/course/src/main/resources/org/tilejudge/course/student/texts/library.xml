    <dependency>
      <groupId>course</groupId>
      <artifactId>@NAME@</artifactId>
      <version>1</version>
      <scope>system</scope>
      <systemPath>${project.basedir}/@PATH@</systemPath>
    </dependency>
