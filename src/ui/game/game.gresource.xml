<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/krait/Krait">
    <file>krait-game-page.ui</file>
    <file>krait-game-view.ui</file>
    <file>krait-result-card.ui</file>
  </gresource>
</gresources>
