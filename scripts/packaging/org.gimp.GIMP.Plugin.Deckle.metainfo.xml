<?xml version="1.0" encoding="UTF-8"?>
<component type="addon">
  <id>org.gimp.GIMP.Plugin.Deckle</id>
  <extends>org.gimp.GIMP</extends>
  <name>Deckle</name>
  <summary>Arrows, torn paper, outlines, mock-ups and seam-free SVG</summary>
  <description>
    <p>
      Deckle marks up screenshots with arrows and callouts, tears and rips pictures like paper, bends, outlines and
      extrudes lettering, wraps labels round products, and draws models in ink and SVG files without seams. You place
      each result with handles, and can change it later.
    </p>
  </description>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>LGPL-3.0-or-later</project_license>
  <releases>
    <release version="0.3.0" date="2027-01-01"/>
    <release version="0.2.0" date="2026-12-31"/>
  </releases>
</component>
