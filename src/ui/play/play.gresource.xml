<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/krait/Krait">
    <file>krait-play-card.ui</file>
    <file>krait-play-page.ui</file>
    <file>play.css</file>
  </gresource>
</gresources>
