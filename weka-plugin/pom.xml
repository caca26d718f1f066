<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.truefactor</groupId>
    <artifactId>truefactor-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>truefactor-weka</artifactId>
  <name>TrueFactor for Weka</name>

  <dependencies>
    <dependency>
      <groupId>org.truefactor</groupId>
      <artifactId>truefactor-report</artifactId>
    </dependency>
  </dependencies>
</project>
