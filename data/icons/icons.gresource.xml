<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/krait/Krait/icons/scalable/apps">
    <file>games.krait.Krait.svg</file>
    <file>games.krait.Krait-symbolic.svg</file>
  </gresource>
</gresources>
