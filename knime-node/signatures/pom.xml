<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.truefactor</groupId>
    <artifactId>truefactor-knime</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>truefactor-knime-signatures</artifactId>
  <name>TrueFactor for KNIME: compile-only signatures</name>
  <description>
    The few KNIME types and members that the nodes use, declared without bodies because KNIME's API is not on Maven
    Central. They are never run or shipped. An inherited member is declared on the type through which the nodes reach it.
  </description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <!-- Bare declarations have nothing for the linters to check. -->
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

  <profiles>
    <!-- With -Dknime.home=FOLDER, this module holds that installation's classes in place of the signatures. -->
    <profile>
      <id>real-knime</id>
      <activation>
        <property>
          <name>knime.home</name>
        </property>
      </activation>
      <properties>
        <maven.main.skip>true</maven.main.skip>
      </properties>
      <build>
        <directory>${project.basedir}/target/real</directory>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <phase>compile</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <fileset id="jars" dir="${knime.home}/plugins">
                      <include name="org.knime.core_*/**/*.jar"/>
                      <include name="org.knime.core.ui_*/**/*.jar"/>
                      <include name="com.fasterxml.jackson.core.*.jar"/>
                      <include name="org.knime.core.util_*.jar"/>
                      <include name="org.knime.core.table_*.jar"/>
                      <include name="org.knime.shared.workflow.*.jar"/>
                      <include name="org.apache.xmlbeans_*.jar"/>
                      <include name="org.apache.xmlbeans_*/**/*.jar"/>
                    </fileset>
                    <delete dir="${project.build.outputDirectory}"/>
                    <unzip dest="${project.build.outputDirectory}">
                      <fileset refid="jars"/>
                      <patternset includes="org/knime/**/*.class org/apache/xmlbeans/*.class com/fasterxml/**/*.class"/>
                    </unzip>
                    <fail message="${knime.home}/plugins holds no org.knime.core.">
                      <condition>
                        <not>
                          <available file="${project.build.outputDirectory}/org/knime/core/node/NodeModel.class"/>
                        </not>
                      </condition>
                    </fail>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
