<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/krait/Krait">
    <file>krait-home.ui</file>
    <file>krait-window.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
