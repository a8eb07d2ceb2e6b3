ui_sources += files(
  'krait-compat.c',
  'krait-help.c',
  'krait-style.c',
  'krait-thumbnail.c',
)
