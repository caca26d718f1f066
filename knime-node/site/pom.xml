<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.truefactor</groupId>
    <artifactId>truefactor-knime</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>truefactor-knime-site</artifactId>
  <packaging>pom</packaging>
  <name>TrueFactor for KNIME: the update site</name>

  <properties>
    <site.zip>${project.basedir}/../target/truefactor-knime-${project.version}.zip</site.zip>
    <!-- Eclipse's own p2 publisher and director, in one download that runs without Tycho. -->
    <p2.folder>${project.build.directory}/p2</p2.folder>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.truefactor</groupId>
      <artifactId>truefactor-knime-bundle</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.eclipse.tycho</groupId>
                  <artifactId>tycho-bundles-external</artifactId>
                  <version>2.7.5</version>
                  <type>zip</type>
                </artifactItem>
              </artifactItems>
              <includes>plugins/*</includes>
              <outputDirectory>${p2.folder}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>publish</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <ant antfile="p2.xml" target="publish"/>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>install-with-the-director</id>
            <phase>integration-test</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <skip>${skipTests}</skip>
              <target>
                <ant antfile="p2.xml" target="test"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
