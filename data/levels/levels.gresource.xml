<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/krait/Krait/levels">
    <file>classic.kraitlevel</file>
    <file>courtyard.kraitlevel</file>
    <file>endless.kraitlevel</file>
  </gresource>
</gresources>
