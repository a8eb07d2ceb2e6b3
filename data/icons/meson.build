icon_folder = get_option('datadir') / 'icons/hicolor'
install_data(app_id + '.svg', install_dir: icon_folder / 'scalable/apps')
install_data(app_id + '-symbolic.svg', install_dir: icon_folder / 'symbolic/apps')

# Built in too, so that Krait has its icon when it is not installed.
icon_resources = gnome.compile_resources('icon-resources', 'icons.gresource.xml',
  c_name: 'krait_icons',
)
