app_sources = files(
  'krait-application.c',
  'krait-command.c',
  'krait-toolkit.c',
  'main.c',
)

krait = executable('krait', app_sources,
  c_args: locale_arg,
  dependencies: ui,
  install: true,
)

# Beside the program, so that it runs from the build folder.
schemas = custom_target('schemas',
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '--targetdir=@OUTDIR@', schema_dir],
  build_by_default: true,
)
