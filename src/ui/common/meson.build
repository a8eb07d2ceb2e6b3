ui_sources += files(
  'krait-columns.c',
  'krait-compat.c',
  'krait-help.c',
  'krait-style.c',
  'krait-thumbnail.c',
)
