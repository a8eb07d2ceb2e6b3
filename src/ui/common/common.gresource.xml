<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/krait/Krait">
    <file alias="gtk/menus.ui">krait-menus.ui</file>
  </gresource>
</gresources>
