ui_sources += files(
  'krait-autosave.c',
  'krait-board-panel.c',
  'krait-canvas-keys.c',
  'krait-canvas-overlay.c',
  'krait-canvas-pointer.c',
  'krait-canvas.c',
  'krait-checks-panel.c',
  'krait-draft.c',
  'krait-edit-actions.c',
  'krait-editor.c',
  'krait-fold.c',
  'krait-number-row.c',
  'krait-rules-panel.c',
  'krait-test-play.c',
  'krait-tool-bar.c',
)
ui_sources += gnome.compile_resources('editor-resources', 'editor.gresource.xml',
  c_name: 'krait_editor',
)
ui_dependencies += editor
