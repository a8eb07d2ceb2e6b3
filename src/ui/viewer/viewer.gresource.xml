<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/krait/Krait">
    <file>krait-transport.ui</file>
    <file>krait-verdict-bar.ui</file>
    <file>krait-viewer.ui</file>
    <file>viewer.css</file>
  </gresource>
</gresources>
