<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.truefactor</groupId>
    <artifactId>truefactor-knime</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>truefactor-knime-bundle</artifactId>
  <name>TrueFactor for KNIME: the nodes</name>

  <dependencies>
    <dependency>
      <groupId>org.truefactor</groupId>
      <artifactId>truefactor-report</artifactId>
    </dependency>
    <dependency>
      <groupId>org.truefactor</groupId>
      <artifactId>truefactor-knime-signatures</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <!-- javac warns if it cannot find the annotations on Gson's methods. -->
    <dependency>
      <groupId>com.google.errorprone</groupId>
      <artifactId>error_prone_annotations</artifactId>
      <version>2.42.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The libraries stay whole jars inside the bundle, where no other bundle sees them. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy-dependencies</goal>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <stripVersion>true</stripVersion>
              <overWriteReleases>true</overWriteReleases>
              <silent>true</silent>
              <outputDirectory>${project.build.outputDirectory}/lib</outputDirectory>
              <outputProperty>bundle.libraries</outputProperty>
              <prefix>lib</prefix>
              <fileSeparator>/</fileSeparator>
              <pathSeparator>,</pathSeparator>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <addMavenDescriptor>false</addMavenDescriptor>
            <manifestEntries>
              <Bundle-ManifestVersion>2</Bundle-ManifestVersion>
              <Bundle-SymbolicName>org.truefactor.knime;singleton:=true</Bundle-SymbolicName>
              <Bundle-Version>${project.version}</Bundle-Version>
              <Bundle-Name>TrueFactor for KNIME</Bundle-Name>
              <Bundle-Vendor>TrueFactor</Bundle-Vendor>
              <Bundle-License>Apache-2.0</Bundle-License>
              <Bundle-ActivationPolicy>lazy</Bundle-ActivationPolicy>
              <Bundle-RequiredExecutionEnvironment>JavaSE-17</Bundle-RequiredExecutionEnvironment>
              <Bundle-ClassPath>.,${bundle.libraries}</Bundle-ClassPath>
              <Require-Bundle>org.knime.core;bundle-version="[5.8.0,6.0.0)",org.knime.core.ui;bundle-version="[5.8.0,6.0.0)",com.fasterxml.jackson.core.jackson-core,com.fasterxml.jackson.core.jackson-databind</Require-Bundle>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>-Djava.awt.headless=true</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The real classes draw warnings that the signatures do not: the Swing methods that a factory must have are deprecated. -->
    <profile>
      <id>real-knime</id>
      <activation>
        <property>
          <name>knime.home</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.self="override"/>
                  <annotationProcessorPaths combine.self="override"/>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
