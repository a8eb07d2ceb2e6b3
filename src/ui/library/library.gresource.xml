<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/krait/Krait">
    <file>krait-name-popover.ui</file>
  </gresource>
</gresources>
