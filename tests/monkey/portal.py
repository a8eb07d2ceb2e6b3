"""Answers the file chooser's portal with files in one folder, so that a monkey reaches no other.

Usage: portal.py FOLDER SEED
"""

import random
import sys
from pathlib import Path

from gi.repository import Gio, GLib

REQUEST = "<arg type='a{sv}'/><arg type='o' direction='out'/>"
CHOICE = f"<arg type='s'/><arg type='s'/>{REQUEST}"
VERSION = "<property name='version' type='u' access='read'/>"
INTERFACES = f"""<node><interface name='org.freedesktop.portal.FileChooser'>{VERSION}
<method name='OpenFile'>{CHOICE}</method><method name='SaveFile'>{CHOICE}</method></interface>
<interface name='org.freedesktop.portal.Settings'>{VERSION}
<method name='ReadAll'><arg type='as'/><arg type='a{{sa{{sv}}}}' direction='out'/></method>
</interface><interface name='org.freedesktop.portal.Inhibit'>{VERSION}
<method name='Inhibit'><arg type='s'/><arg type='u'/>{REQUEST}</method>
<method name='CreateMonitor'><arg type='s'/>{REQUEST}</method>
</interface></node>"""
PATH = "/org/freedesktop/portal/desktop"

folder, chance = Path(sys.argv[1]), random.Random(sys.argv[2])


def answer(bus, sender, path, interface, method, arguments, invocation):
    if method == "ReadAll":
        invocation.return_value(GLib.Variant("(a{sa{sv}})", ({},)))
        return
    if interface.endswith("Inhibit"):
        invocation.return_value(GLib.Variant("(o)", (f"{PATH}/request/inhibit",)))
        return
    options = arguments[2]
    request = f"{PATH}/request/{sender[1:].replace('.', '_')}/{options['handle_token']}"
    name = options.get("current_name")
    file = folder / Path(name).name if name else chance.choice(sorted(folder.iterdir()))
    is_dismissed = chance.random() < 0.2
    uris = GLib.Variant("as", [] if is_dismissed else [file.as_uri()])
    invocation.return_value(GLib.Variant("(o)", (request,)))
    response = GLib.Variant("(ua{sv})", (int(is_dismissed), {"uris": uris}))
    bus.emit_signal(sender, request, "org.freedesktop.portal.Request", "Response", response)


session = Gio.bus_get_sync(Gio.BusType.SESSION)
for each in Gio.DBusNodeInfo.new_for_xml(INTERFACES).interfaces:
    session.register_object(PATH, each, answer, lambda *_: GLib.Variant("u", 4), None)
Gio.bus_own_name_on_connection(
    session, "org.freedesktop.portal.Desktop", 0, lambda *_: print("ready", flush=True), None
)
GLib.MainLoop().run()
