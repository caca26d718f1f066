<?xml version="1.0" encoding="UTF-8"?>
<!-- Publishes the update site, and tests that it installs. The pom runs this and gives its properties. -->
<project name="update-site">
  <property name="work" location="${project.build.directory}/work"/>
  <property name="bundle" location="${org.truefactor:truefactor-knime-bundle:jar}"/>
  <property name="bundle.name" value="org.truefactor.knime_${project.version}.jar"/>

  <pathconvert property="p2.launcher">
    <fileset dir="${p2.folder}/plugins" includes="org.eclipse.equinox.launcher_*.jar"/>
  </pathconvert>
  <pathconvert property="p2.bundles" pathsep=",">
    <fileset dir="${p2.folder}/plugins" excludes="org.eclipse.osgi_* org.eclipse.osgi.compatibility* *.gogo.* *.console_* *.launcher_*"/>
    <chainedmapper>
      <flattenmapper/>
      <regexpmapper from="^(.*?)_\d" to="\1"/>
      <firstmatchmapper>
        <regexpmapper from="^(.*\.(felix\.scr|equinox\.common))$" to="\1@2:start"/>
        <regexpmapper from="^(.*\.core\.runtime)$" to="\1@start"/>
        <identitymapper/>
      </firstmatchmapper>
    </chainedmapper>
  </pathconvert>

  <macrodef name="p2">
    <attribute name="application"/>
    <element name="arguments" implicit="true"/>
    <sequential>
      <java jar="${p2.launcher}" fork="true" failonerror="true" timeout="180000" jvm="${java.home}/bin/java">
        <jvmarg line="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"/>
        <sysproperty key="osgi.bundles" value="${p2.bundles}"/>
        <sysproperty key="osgi.framework.extensions" value="org.eclipse.osgi.compatibility.state"/>
        <sysproperty key="osgi.configuration.area" file="${work}/configuration"/>
        <sysproperty key="osgi.instance.area" file="${work}/workspace"/>
        <sysproperty key="eclipse.p2.data.area" value="@config.dir/p2"/>
        <arg line="-nosplash -consoleLog -application org.eclipse.equinox.p2.@{application}"/>
        <arguments/>
      </java>
    </sequential>
  </macrodef>

  <macrodef name="publish">
    <attribute name="folder"/>
    <attribute name="publisher"/>
    <sequential>
      <!-- The publisher encodes its URLs itself, unlike the director. -->
      <p2 application="publisher.@{publisher}">
        <arg value="-source"/>
        <arg file="@{folder}/source"/>
        <arg value="-metadataRepository"/>
        <arg value="file:@{folder}/repository"/>
        <arg value="-artifactRepository"/>
        <arg value="file:@{folder}/repository"/>
        <arg line="-metadataRepositoryName TrueFactor -artifactRepositoryName TrueFactor -publishArtifacts -compress"/>
      </p2>
    </sequential>
  </macrodef>

  <target name="publish">
    <delete dir="${work}"/>
    <copy todir="${work}/site/source" encoding="UTF-8">
      <fileset dir="src/main/site"/>
      <filterset>
        <filter token="version" value="${project.version}"/>
      </filterset>
    </copy>
    <zip destfile="${work}/site/source/features/org.truefactor.knime.feature_${project.version}.jar"
         basedir="${work}/site/source" includes="feature.xml"/>
    <copy file="${bundle}" tofile="${work}/site/source/plugins/${bundle.name}"/>
    <publish folder="${work}/site" publisher="UpdateSitePublisher -categoryQualifier org"/>
    <delete file="${site.zip}"/>
    <zip destfile="${site.zip}" basedir="${work}/site/repository"/>
  </target>

  <macrodef name="stand-in">
    <attribute name="name"/>
    <sequential>
      <jar destfile="${work}/host/source/plugins/@{name}_5.8.0.jar">
        <manifest>
          <attribute name="Bundle-ManifestVersion" value="2"/>
          <attribute name="Bundle-SymbolicName" value="@{name}"/>
          <attribute name="Bundle-Version" value="5.8.0"/>
          <attribute name="Provide-Capability" value="osgi.ee;osgi.ee=JavaSE;version:Version=17"/>
        </manifest>
      </jar>
    </sequential>
  </macrodef>

  <target name="test">
    <delete dir="${work}/host"/>
    <delete dir="${work}/installation"/>
    <mkdir dir="${work}/host/source/plugins"/>
    <!-- Empty bundles stand in for KNIME, and for the Java that a real installation declares. -->
    <stand-in name="org.knime.core"/>
    <stand-in name="org.knime.core.ui"/>
    <stand-in name="com.fasterxml.jackson.core.jackson-core"/>
    <stand-in name="com.fasterxml.jackson.core.jackson-databind"/>
    <publish folder="${work}/host" publisher="FeaturesAndBundlesPublisher"/>
    <makeurl property="host.url" file="${work}/host/repository"/>
    <makeurl property="site.url" file="${site.zip}"/>
    <p2 application="director">
      <arg value="-repository"/>
      <arg value="jar:${site.url}!/,${host.url}"/>
      <arg value="-destination"/>
      <arg file="${work}/installation"/>
      <arg line="-installIU org.truefactor.knime.feature.feature.group -profile test"/>
      <arg line="-profileProperties org.eclipse.update.install.features=true"/>
    </p2>

    <property name="installed" location="${work}/installation/plugins/${bundle.name}"/>
    <fail message="The director did not install the bundle and its feature.">
      <condition>
        <not>
          <and>
            <filesmatch file1="${bundle}" file2="${installed}"/>
            <available file="${work}/installation/features/org.truefactor.knime.feature_${project.version}/feature.xml"/>
          </and>
        </not>
      </condition>
    </fail>
    <fail message="The bundle holds a compile-only signature.">
      <condition>
        <resourcecount when="greater" count="0">
          <zipfileset src="${installed}" includes="org/knime/** org/apache/xmlbeans/** com/fasterxml/** lib/*signatures*"/>
        </resourcecount>
      </condition>
    </fail>
    <fail message="The bundle holds a library that META-INF/NOTICE.txt and this test do not list.">
      <condition>
        <resourcecount when="greater" count="0">
          <zipfileset src="${installed}" includes="lib/*.jar">
            <patternset excludes="lib/truefactor-core.jar lib/truefactor-report.jar"/>
            <patternset excludes="lib/ejml-* lib/commons-statistics-* lib/commons-numbers-* lib/commons-rng-*"/>
            <patternset excludes="lib/batik-awt-util.jar lib/gson.jar lib/jfreechart.jar"/>
            <patternset excludes="lib/fastexcel.jar lib/opczip.jar"/>
          </zipfileset>
        </resourcecount>
      </condition>
    </fail>
  </target>
</project>
