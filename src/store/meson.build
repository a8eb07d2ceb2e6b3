store_sources = files(
  'krait-campaign.c',
  'krait-disk.c',
  'krait-document.c',
  'krait-files.c',
  'krait-input-columns.c',
  'krait-input-list.c',
  'krait-input-script.c',
  'krait-input-string.c',
  'krait-json-text.c',
  'krait-json.c',
  'krait-level-entry.c',
  'krait-level-file.c',
  'krait-level-library.c',
  'krait-level-nibbles.c',
  'krait-level-portals.c',
  'krait-level-proof.c',
  'krait-level-text.c',
  'krait-levels.c',
  'krait-progress.c',
  'krait-replay-file.c',
  'krait-run-index.c',
  'krait-run-library.c',
  'krait-run.c',
  'krait-sandbox.c',
  'krait-setup-args.c',
  'krait-share-code.c',
  'krait-share-pack.c',
)

store_dependencies = [daily, engine, games, gio, json_glib]

store = declare_dependency(
  link_with: static_library('store', store_sources, level_resources,
    dependencies: [store_dependencies, gio_unix, dependency('zlib')],
  ),
  include_directories: '.',
  dependencies: store_dependencies,
)
