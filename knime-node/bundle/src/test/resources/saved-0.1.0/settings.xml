<?xml version="1.0" encoding="UTF-8"?>
<config xmlns="http://www.knime.org/2008/09/XMLConfig" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.knime.org/2008/09/XMLConfig http://www.knime.org/XMLConfig_2008_09.xsd" key="nodes">
    <config key="org.truefactor.knime.FactorAnalysisFactory">
        <entry key="in" type="xstring" value="t"/>
        <entry key="out" type="xstring" value="mtttt"/>
        <config key="model">
            <config key="columns">
                <entry key="filter-type" type="xstring" value="STANDARD"/>
                <config key="included_names">
                    <entry key="array-size" type="xint" value="3"/>
                    <entry key="0" type="xstring" value="x1"/>
                    <entry key="1" type="xstring" value="x2"/>
                    <entry key="2" type="xstring" value="x3"/>
                </config>
                <config key="excluded_names">
                    <entry key="array-size" type="xint" value="0"/>
                </config>
                <entry key="enforce_option" type="xstring" value="EnforceInclusion"/>
                <config key="name_pattern">
                    <entry key="pattern" type="xstring" value=""/>
                    <entry key="type" type="xstring" value="Wildcard"/>
                    <entry key="caseSensitive" type="xboolean" value="true"/>
                    <entry key="excludeMatching" type="xboolean" value="false"/>
                </config>
                <config key="datatype">
                    <config key="typelist"/>
                </config>
            </config>
            <entry key="factors" type="xstring" value="3"/>
            <entry key="extraction" type="xstring" value="paf"/>
            <entry key="rotation" type="xstring" value="promax"/>
            <entry key="correlation" type="xstring" value="pearson"/>
            <entry key="missing" type="xstring" value="auto"/>
            <entry key="scoring" type="xstring" value="regression"/>
            <entry key="preset" type="xstring" value="none"/>
            <entry key="bootstrap" type="xstring" value="0"/>
            <entry key="normalization" type="xstring" value="auto"/>
            <entry key="gamma" type="xstring" value="0.0"/>
            <entry key="epsilon" type="xstring" value="0.01"/>
            <entry key="power" type="xstring" value="4.0"/>
            <entry key="starts" type="xstring" value="30"/>
            <entry key="min-uniqueness" type="xstring" value="0.005"/>
            <entry key="parallel-draws" type="xstring" value="100"/>
            <entry key="keep-identifiers" type="xstring" value="false"/>
            <entry key="seed" type="xstring" value="1"/>
            <entry key="weight" type="xstring" value="w"/>
            <entry key="levels" type="xstring" value="never,sometimes,often"/>
        </config>
    </config>
    <config key="org.truefactor.knime.PcaFactory">
        <entry key="in" type="xstring" value="t"/>
        <entry key="out" type="xstring" value="mtttt"/>
        <config key="model">
            <config key="columns">
                <entry key="filter-type" type="xstring" value="STANDARD"/>
                <config key="included_names">
                    <entry key="array-size" type="xint" value="0"/>
                </config>
                <config key="excluded_names">
                    <entry key="array-size" type="xint" value="0"/>
                </config>
                <entry key="enforce_option" type="xstring" value="EnforceExclusion"/>
                <config key="name_pattern">
                    <entry key="pattern" type="xstring" value=""/>
                    <entry key="type" type="xstring" value="Wildcard"/>
                    <entry key="caseSensitive" type="xboolean" value="true"/>
                    <entry key="excludeMatching" type="xboolean" value="false"/>
                </config>
                <config key="datatype">
                    <config key="typelist"/>
                </config>
            </config>
            <entry key="components" type="xstring" value="auto"/>
            <entry key="variance" type="xstring" value="0.8"/>
            <entry key="standardize" type="xstring" value="false"/>
            <entry key="solver" type="xstring" value="direct"/>
            <entry key="keep-identifiers" type="xstring" value="false"/>
            <entry key="seed" type="xstring" value="1"/>
            <entry key="weight" type="xstring" value=""/>
            <entry key="levels" type="xstring" value=""/>
        </config>
    </config>
    <config key="org.truefactor.knime.PpcaFactory">
        <entry key="in" type="xstring" value="t"/>
        <entry key="out" type="xstring" value="mtttt"/>
        <config key="model">
            <config key="columns">
                <entry key="filter-type" type="xstring" value="STANDARD"/>
                <config key="included_names">
                    <entry key="array-size" type="xint" value="0"/>
                </config>
                <config key="excluded_names">
                    <entry key="array-size" type="xint" value="0"/>
                </config>
                <entry key="enforce_option" type="xstring" value="EnforceExclusion"/>
                <config key="name_pattern">
                    <entry key="pattern" type="xstring" value=""/>
                    <entry key="type" type="xstring" value="Wildcard"/>
                    <entry key="caseSensitive" type="xboolean" value="true"/>
                    <entry key="excludeMatching" type="xboolean" value="false"/>
                </config>
                <config key="datatype">
                    <config key="typelist"/>
                </config>
            </config>
            <entry key="components" type="xstring" value="auto"/>
            <entry key="criterion" type="xstring" value="bic"/>
            <entry key="standardize" type="xstring" value="false"/>
            <entry key="solver" type="xstring" value="direct"/>
            <entry key="keep-identifiers" type="xstring" value="false"/>
            <entry key="seed" type="xstring" value="1"/>
            <entry key="weight" type="xstring" value=""/>
            <entry key="levels" type="xstring" value=""/>
        </config>
    </config>
    <config key="org.truefactor.knime.MixtureFactory">
        <entry key="in" type="xstring" value="t"/>
        <entry key="out" type="xstring" value="mttt"/>
        <config key="model">
            <config key="columns">
                <entry key="filter-type" type="xstring" value="STANDARD"/>
                <config key="included_names">
                    <entry key="array-size" type="xint" value="0"/>
                </config>
                <config key="excluded_names">
                    <entry key="array-size" type="xint" value="0"/>
                </config>
                <entry key="enforce_option" type="xstring" value="EnforceExclusion"/>
                <config key="name_pattern">
                    <entry key="pattern" type="xstring" value=""/>
                    <entry key="type" type="xstring" value="Wildcard"/>
                    <entry key="caseSensitive" type="xboolean" value="true"/>
                    <entry key="excludeMatching" type="xboolean" value="false"/>
                </config>
                <config key="datatype">
                    <config key="typelist"/>
                </config>
            </config>
            <entry key="clusters" type="xstring" value="2"/>
            <entry key="components" type="xstring" value="auto"/>
            <entry key="noise" type="xstring" value="diagonal"/>
            <entry key="standardize" type="xstring" value="false"/>
            <entry key="max-clusters" type="xstring" value="10"/>
            <entry key="starts" type="xstring" value="30"/>
            <entry key="keep-identifiers" type="xstring" value="false"/>
            <entry key="seed" type="xstring" value="1"/>
            <entry key="weight" type="xstring" value=""/>
            <entry key="levels" type="xstring" value=""/>
        </config>
    </config>
    <config key="org.truefactor.knime.ClassifierFactory">
        <entry key="in" type="xstring" value="t"/>
        <entry key="out" type="xstring" value="mttt"/>
        <config key="model">
            <config key="columns">
                <entry key="filter-type" type="xstring" value="STANDARD"/>
                <config key="included_names">
                    <entry key="array-size" type="xint" value="0"/>
                </config>
                <config key="excluded_names">
                    <entry key="array-size" type="xint" value="0"/>
                </config>
                <entry key="enforce_option" type="xstring" value="EnforceExclusion"/>
                <config key="name_pattern">
                    <entry key="pattern" type="xstring" value=""/>
                    <entry key="type" type="xstring" value="Wildcard"/>
                    <entry key="caseSensitive" type="xboolean" value="true"/>
                    <entry key="excludeMatching" type="xboolean" value="false"/>
                </config>
                <config key="datatype">
                    <config key="typelist"/>
                </config>
            </config>
            <entry key="class" type="xstring" value="species"/>
            <entry key="components" type="xstring" value="auto"/>
            <entry key="noise" type="xstring" value="diagonal"/>
            <entry key="standardize" type="xstring" value="true"/>
            <entry key="keep-identifiers" type="xstring" value="false"/>
            <entry key="seed" type="xstring" value="1"/>
            <entry key="weight" type="xstring" value=""/>
            <entry key="levels" type="xstring" value=""/>
        </config>
    </config>
    <config key="org.truefactor.knime.RobustPcaFactory">
        <entry key="in" type="xstring" value="t"/>
        <entry key="out" type="xstring" value="mtttt"/>
        <config key="model">
            <config key="columns">
                <entry key="filter-type" type="xstring" value="STANDARD"/>
                <config key="included_names">
                    <entry key="array-size" type="xint" value="0"/>
                </config>
                <config key="excluded_names">
                    <entry key="array-size" type="xint" value="0"/>
                </config>
                <entry key="enforce_option" type="xstring" value="EnforceExclusion"/>
                <config key="name_pattern">
                    <entry key="pattern" type="xstring" value=""/>
                    <entry key="type" type="xstring" value="Wildcard"/>
                    <entry key="caseSensitive" type="xboolean" value="true"/>
                    <entry key="excludeMatching" type="xboolean" value="false"/>
                </config>
                <config key="datatype">
                    <config key="typelist"/>
                </config>
            </config>
            <entry key="components" type="xstring" value="2"/>
            <entry key="standardize" type="xstring" value="false"/>
            <entry key="outlier-cutoff" type="xstring" value="3.5"/>
            <entry key="keep-identifiers" type="xstring" value="false"/>
            <entry key="seed" type="xstring" value="1"/>
            <entry key="weight" type="xstring" value=""/>
            <entry key="levels" type="xstring" value=""/>
        </config>
    </config>
    <config key="org.truefactor.knime.DiscreteFactory">
        <entry key="in" type="xstring" value="t"/>
        <entry key="out" type="xstring" value="mtttt"/>
        <config key="model">
            <config key="columns">
                <entry key="filter-type" type="xstring" value="STANDARD"/>
                <config key="included_names">
                    <entry key="array-size" type="xint" value="0"/>
                </config>
                <config key="excluded_names">
                    <entry key="array-size" type="xint" value="0"/>
                </config>
                <entry key="enforce_option" type="xstring" value="EnforceExclusion"/>
                <config key="name_pattern">
                    <entry key="pattern" type="xstring" value=""/>
                    <entry key="type" type="xstring" value="Wildcard"/>
                    <entry key="caseSensitive" type="xboolean" value="true"/>
                    <entry key="excludeMatching" type="xboolean" value="false"/>
                </config>
                <config key="datatype">
                    <config key="typelist"/>
                </config>
            </config>
            <entry key="components" type="xstring" value="auto"/>
            <entry key="keep-identifiers" type="xstring" value="false"/>
            <entry key="seed" type="xstring" value="5"/>
            <entry key="weight" type="xstring" value=""/>
            <entry key="levels" type="xstring" value=""/>
        </config>
    </config>
    <config key="org.truefactor.knime.CompareFactory">
        <entry key="in" type="xstring" value="t"/>
        <entry key="out" type="xstring" value="ttt"/>
        <config key="model">
            <config key="columns">
                <entry key="filter-type" type="xstring" value="STANDARD"/>
                <config key="included_names">
                    <entry key="array-size" type="xint" value="0"/>
                </config>
                <config key="excluded_names">
                    <entry key="array-size" type="xint" value="0"/>
                </config>
                <entry key="enforce_option" type="xstring" value="EnforceExclusion"/>
                <config key="name_pattern">
                    <entry key="pattern" type="xstring" value=""/>
                    <entry key="type" type="xstring" value="Wildcard"/>
                    <entry key="caseSensitive" type="xboolean" value="true"/>
                    <entry key="excludeMatching" type="xboolean" value="false"/>
                </config>
                <config key="datatype">
                    <config key="typelist"/>
                </config>
            </config>
            <entry key="factors" type="xstring" value="3"/>
            <entry key="rotation" type="xstring" value="oblimin"/>
            <entry key="keep-identifiers" type="xstring" value="false"/>
            <entry key="seed" type="xstring" value="1"/>
            <entry key="weight" type="xstring" value=""/>
            <entry key="levels" type="xstring" value=""/>
        </config>
    </config>
    <config key="org.truefactor.knime.ApplyFactory">
        <entry key="in" type="xstring" value="mt"/>
        <entry key="out" type="xstring" value="t"/>
        <config key="model">
            <entry key="usual-output" type="xstring" value="false"/>
            <entry key="scores" type="xstring" value="false"/>
            <entry key="score-errors" type="xstring" value="false"/>
            <entry key="reconstruction" type="xstring" value="false"/>
            <entry key="imputation" type="xstring" value="true"/>
            <entry key="imputation-errors" type="xstring" value="false"/>
            <entry key="log-density" type="xstring" value="false"/>
            <entry key="distances" type="xstring" value="false"/>
            <entry key="membership" type="xstring" value="false"/>
            <entry key="outlying-cells" type="xstring" value="false"/>
        </config>
    </config>
    <config key="org.truefactor.knime.SampleFactory">
        <entry key="in" type="xstring" value="m"/>
        <entry key="out" type="xstring" value="t"/>
        <config key="model">
            <entry key="rows" type="xstring" value="50"/>
            <entry key="seed" type="xstring" value="1"/>
        </config>
    </config>
    <config key="org.truefactor.knime.ReaderFactory">
        <entry key="in" type="xstring" value=""/>
        <entry key="out" type="xstring" value="m"/>
        <config key="model">
            <entry key="file" type="xstring" value="knime://knime.workflow/model.json"/>
        </config>
    </config>
    <config key="org.truefactor.knime.WriterFactory">
        <entry key="in" type="xstring" value="m"/>
        <entry key="out" type="xstring" value=""/>
        <config key="model">
            <entry key="file" type="xstring" value="knime://knime.workflow/model.json"/>
            <entry key="overwrite" type="xstring" value="true"/>
        </config>
    </config>
</config>
