<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/krait/Krait">
    <file>krait-replays-page.ui</file>
    <file>krait-run-list.ui</file>
    <file>krait-run-row.ui</file>
    <file>replays.css</file>
  </gresource>
</gresources>
