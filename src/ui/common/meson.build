ui_sources += files(
  'krait-compat.c',
  'krait-style.c',
  'krait-thumbnail.c',
)
