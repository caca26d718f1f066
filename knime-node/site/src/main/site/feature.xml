<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.truefactor.knime.feature" label="TrueFactor for KNIME" version="@version@" provider-name="TrueFactor">
  <description>Nodes for factor analysis, PCA and the probabilistic PCA family.</description>
  <license url="https://www.apache.org/licenses/LICENSE-2.0">
TrueFactor for KNIME is licensed under the Apache License, Version 2.0. It holds libraries under that licence and
others, among them JFreeChart under the GNU Lesser General Public License 2.1. The plug-in's folder META-INF has the
list, in NOTICE.txt, and the licences' texts.
  </license>
  <requires>
    <import plugin="org.knime.core" version="5.8.0" match="compatible"/>
    <import plugin="org.knime.core.ui" version="5.8.0" match="compatible"/>
  </requires>
  <plugin id="org.truefactor.knime" version="@version@" unpack="false"/>
</feature>
