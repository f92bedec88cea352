<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{% set kind = "application/vnd.openxmlformats-officedocument.wordprocessingml" %}
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
  <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
  <Default Extension="xml" ContentType="application/xml"/>
  <Override PartName="/word/document.xml" ContentType="{{ kind }}.document.main+xml"/>
  <Override PartName="/word/styles.xml" ContentType="{{ kind }}.styles+xml"/>
</Types>
