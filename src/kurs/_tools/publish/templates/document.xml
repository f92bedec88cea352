<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{% macro paragraph(element, style) %}
<w:p>
  <w:pPr><w:pStyle w:val="{{ style }}"/></w:pPr>
  {% for text in element.strings %}
  <w:r>
    <w:rPr>
      {% if text.find_parent(["strong", "th"]) %}<w:b/>{% endif %}
      {% if text.find_parent("em") %}<w:i/>{% endif %}
    </w:rPr>
    <w:t xml:space="preserve">{{ text|replace("\n", " ") }}</w:t>
  </w:r>
  {% endfor %}
</w:p>
{% endmacro %}
<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:body>
{% for block in blocks %}
  {% if block.name == "table" %}
  {% set widths = column_widths(block) %}
  <w:tbl>
    <w:tblPr>
      <w:tblW w:w="{{ widths|sum }}" w:type="dxa"/>
      <w:tblBorders>
        {% for side in ["top", "left", "bottom", "right", "insideH", "insideV"] %}
        <w:{{ side }} w:val="single" w:sz="4" w:space="0" w:color="808080"/>
        {% endfor %}
      </w:tblBorders>
      <w:tblCellMar><w:left w:w="100" w:type="dxa"/><w:right w:w="100" w:type="dxa"/></w:tblCellMar>
    </w:tblPr>
    <w:tblGrid>{% for width in widths %}<w:gridCol w:w="{{ width }}"/>{% endfor %}</w:tblGrid>
    {% for row in block.select("tr") %}
    <w:tr>
      <w:trPr><w:cantSplit/>{% if loop.first %}<w:tblHeader/>{% endif %}</w:trPr>
      {% for cell in row.select("th, td") %}
      <w:tc><w:tcPr><w:tcW w:w="{{ widths[loop.index0] }}" w:type="dxa"/></w:tcPr>{{ paragraph(cell, "Tabela") }}</w:tc>
      {% endfor %}
    </w:tr>
    {% endfor %}
  </w:tbl>
  {% elif block.name in ["ul", "ol"] %}
    {% for item in block.find_all("li", recursive=False) %}{{ paragraph(item, "List") }}{% endfor %}
  {% elif block.name in ["h1", "h2", "h3"] %}
    {{ paragraph(block, "Heading" ~ block.name[1]) }}
  {% else %}
    {{ paragraph(block, "Normal") }}
  {% endif %}
{% endfor %}
<w:sectPr>
  <w:pgSz w:w="11906" w:h="16838"/>
  <w:pgMar w:top="1134" w:right="1134" w:bottom="1134" w:left="1134" w:header="0" w:footer="0" w:gutter="0"/>
</w:sectPr>
</w:body>
</w:document>
