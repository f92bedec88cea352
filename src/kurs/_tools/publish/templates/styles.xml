<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
  <w:docDefaults>
    <w:rPrDefault><w:rPr>
      <w:rFonts w:ascii="Calibri" w:hAnsi="Calibri" w:cs="Calibri"/><w:sz w:val="22"/><w:lang w:val="pl-PL"/>
    </w:rPr></w:rPrDefault>
  </w:docDefaults>
  <w:style w:type="paragraph" w:default="1" w:styleId="Normal">
    <w:name w:val="Normal"/><w:pPr><w:spacing w:before="100" w:after="100"/></w:pPr>
  </w:style>
  {% for level, size in [(1, 36), (2, 28), (3, 24)] %}
  <w:style w:type="paragraph" w:styleId="Heading{{ level }}">
    <w:name w:val="heading {{ level }}"/><w:basedOn w:val="Normal"/><w:next w:val="Normal"/>
    <w:pPr><w:keepNext/><w:spacing w:before="280" w:after="80"/><w:outlineLvl w:val="{{ level - 1 }}"/></w:pPr>
    <w:rPr><w:b/><w:sz w:val="{{ size }}"/></w:rPr>
  </w:style>
  {% endfor %}
  <w:style w:type="paragraph" w:styleId="List">
    <w:name w:val="List"/><w:basedOn w:val="Normal"/><w:pPr><w:ind w:left="360" w:hanging="360"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Tabela">
    <w:name w:val="Tabela"/><w:basedOn w:val="Normal"/><w:pPr><w:spacing w:before="40" w:after="40"/></w:pPr>
  </w:style>
</w:styles>
