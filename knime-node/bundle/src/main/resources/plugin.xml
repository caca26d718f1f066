<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.knime.workbench.repository.categories">
    <category path="/community" level-id="truefactor" name="TrueFactor" icon="org/truefactor/knime/icons/fa.png"
              description="Factor analysis, PCA and the probabilistic PCA family"/>
  </extension>
  <extension point="org.knime.workbench.repository.nodes">
    <node category-path="/community/truefactor" factory-class="org.truefactor.knime.FactorAnalysisFactory"/>
    <node category-path="/community/truefactor" factory-class="org.truefactor.knime.ConfirmatoryFactory"
          after="org.truefactor.knime.FactorAnalysisFactory"/>
    <node category-path="/community/truefactor" factory-class="org.truefactor.knime.PcaFactory"
          after="org.truefactor.knime.ConfirmatoryFactory"/>
    <node category-path="/community/truefactor" factory-class="org.truefactor.knime.PpcaFactory"
          after="org.truefactor.knime.PcaFactory"/>
    <node category-path="/community/truefactor" factory-class="org.truefactor.knime.MixtureFactory"
          after="org.truefactor.knime.PpcaFactory"/>
    <node category-path="/community/truefactor" factory-class="org.truefactor.knime.ClassifierFactory"
          after="org.truefactor.knime.MixtureFactory"/>
    <node category-path="/community/truefactor" factory-class="org.truefactor.knime.RobustPcaFactory"
          after="org.truefactor.knime.ClassifierFactory"/>
    <node category-path="/community/truefactor" factory-class="org.truefactor.knime.DiscreteFactory"
          after="org.truefactor.knime.RobustPcaFactory"/>
    <node category-path="/community/truefactor" factory-class="org.truefactor.knime.CompareFactory"
          after="org.truefactor.knime.DiscreteFactory"/>
    <node category-path="/community/truefactor" factory-class="org.truefactor.knime.ApplyFactory"
          after="org.truefactor.knime.CompareFactory"/>
    <node category-path="/community/truefactor" factory-class="org.truefactor.knime.SampleFactory"
          after="org.truefactor.knime.ApplyFactory"/>
    <node category-path="/community/truefactor" factory-class="org.truefactor.knime.ReaderFactory"
          after="org.truefactor.knime.SampleFactory"/>
    <node category-path="/community/truefactor" factory-class="org.truefactor.knime.WriterFactory"
          after="org.truefactor.knime.ReaderFactory"/>
  </extension>
  <extension point="org.knime.core.PortType">
    <portType name="TrueFactor Model" color="#0072b2"
              objectClass="org.truefactor.knime.ModelPort"
              objectSerializer="org.truefactor.knime.ModelPort$Serializer"
              specClass="org.truefactor.knime.ModelPortSpec"
              specSerializer="org.truefactor.knime.ModelPortSpec$Serializer"/>
  </extension>
</plugin>
