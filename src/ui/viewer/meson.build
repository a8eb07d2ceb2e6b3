ui_sources += files(
  'krait-key-strip.c',
  'krait-player.c',
  'krait-scrub-bar.c',
  'krait-transport.c',
  'krait-verdict-bar.c',
  'krait-viewer.c',
)
ui_sources += gnome.compile_resources('viewer-resources', 'viewer.gresource.xml', c_name: 'krait_viewer')
