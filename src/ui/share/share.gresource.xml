<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/krait/Krait">
    <file>krait-export-dialog.ui</file>
  </gresource>
</gresources>
