"""A small window from which the file or the text in the first argument can be dragged."""

import sys
from pathlib import Path

import gi

gi.require_version("Gdk", "4.0")
gi.require_version("Gtk", "4.0")


def main():
    from gi.repository import Gdk, GLib, Gtk

    kind, data = "text/plain;charset=utf-8", sys.argv[1]
    if data.startswith("/"):
        kind, data = "text/uri-list", Path(data).as_uri() + "\r\n"
    content = Gdk.ContentProvider.new_for_bytes(kind, GLib.Bytes(data.encode()))
    source = Gtk.DragSource(content=content)
    window = Gtk.Window(title="Drag Source", child=Gtk.Label(label="Drag"), decorated=False)
    window.set_default_size(100, 100)
    window.get_child().add_controller(source)
    window.present()
    GLib.MainLoop().run()


main()
