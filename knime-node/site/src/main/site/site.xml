<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature url="features/org.truefactor.knime.feature_@version@.jar" id="org.truefactor.knime.feature" version="@version@">
    <category name="truefactor"/>
  </feature>
  <category-def name="truefactor" label="TrueFactor"/>
</site>
