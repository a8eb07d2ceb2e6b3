<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/krait/Krait">
    <file>krait-capture-view.ui</file>
    <file>krait-profiler-panel.ui</file>
    <file>profiler.css</file>
  </gresource>
</gresources>
