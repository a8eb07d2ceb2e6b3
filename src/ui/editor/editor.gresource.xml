<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/games/krait/Krait">
    <file>editor.css</file>
    <file>krait-board-panel.ui</file>
    <file>krait-checks-panel.ui</file>
    <file>krait-editor.ui</file>
    <file>krait-rules-panel.ui</file>
    <file>krait-tool-bar.ui</file>
  </gresource>
  <gresource prefix="/games/krait/Krait/icons/scalable/actions">
    <file alias="krait-ellipse-symbolic.svg">icons/krait-ellipse-symbolic.svg</file>
    <file alias="krait-eraser-symbolic.svg">icons/krait-eraser-symbolic.svg</file>
    <file alias="krait-fill-symbolic.svg">icons/krait-fill-symbolic.svg</file>
    <file alias="krait-filled-symbolic.svg">icons/krait-filled-symbolic.svg</file>
    <file alias="krait-heading-down-symbolic.svg">icons/krait-heading-down-symbolic.svg</file>
    <file alias="krait-heading-left-symbolic.svg">icons/krait-heading-left-symbolic.svg</file>
    <file alias="krait-heading-right-symbolic.svg">icons/krait-heading-right-symbolic.svg</file>
    <file alias="krait-heading-up-symbolic.svg">icons/krait-heading-up-symbolic.svg</file>
    <file alias="krait-line-symbolic.svg">icons/krait-line-symbolic.svg</file>
    <file alias="krait-mirror-four-way-symbolic.svg">icons/krait-mirror-four-way-symbolic.svg</file>
    <file alias="krait-mirror-left-right-symbolic.svg">icons/krait-mirror-left-right-symbolic.svg</file>
    <file alias="krait-mirror-none-symbolic.svg">icons/krait-mirror-none-symbolic.svg</file>
    <file alias="krait-mirror-rotational-symbolic.svg">icons/krait-mirror-rotational-symbolic.svg</file>
    <file alias="krait-mirror-top-bottom-symbolic.svg">icons/krait-mirror-top-bottom-symbolic.svg</file>
    <file alias="krait-no-proof-symbolic.svg">icons/krait-no-proof-symbolic.svg</file>
    <file alias="krait-panel-symbolic.svg">icons/krait-panel-symbolic.svg</file>
    <file alias="krait-pencil-symbolic.svg">icons/krait-pencil-symbolic.svg</file>
    <file alias="krait-portal-symbolic.svg">icons/krait-portal-symbolic.svg</file>
    <file alias="krait-proof-symbolic.svg">icons/krait-proof-symbolic.svg</file>
    <file alias="krait-rectangle-symbolic.svg">icons/krait-rectangle-symbolic.svg</file>
    <file alias="krait-select-symbolic.svg">icons/krait-select-symbolic.svg</file>
    <file alias="krait-start-symbolic.svg">icons/krait-start-symbolic.svg</file>
  </gresource>
</gresources>
