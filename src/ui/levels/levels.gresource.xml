<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/krait/Krait">
    <file>krait-level-card.ui</file>
    <file>krait-levels-page.ui</file>
    <file>levels.css</file>
  </gresource>
</gresources>
