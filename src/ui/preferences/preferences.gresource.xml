<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/krait/Krait">
    <file>krait-keys-group.ui</file>
    <file>krait-preferences.ui</file>
  </gresource>
</gresources>
