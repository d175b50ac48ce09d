<?xml version="1.0" encoding="UTF-8"?>
<!-- The wire format of version 2 of wlroots' foreign-toplevel protocol, which Debian does not package for
     wayland-scanner. Messages are numbered by their order, so those that zinput never sends stay. -->
<protocol name="foreign_toplevel">
  <interface name="zwlr_foreign_toplevel_manager_v1" version="2">
    <event name="toplevel">
      <arg name="handle" type="new_id" interface="zwlr_foreign_toplevel_handle_v1"/>
    </event>
    <event name="finished"/>
  </interface>

  <interface name="zwlr_foreign_toplevel_handle_v1" version="2">
    <request name="set_maximized"/>
    <request name="unset_maximized"/>
    <request name="set_minimized"/>
    <request name="unset_minimized"/>
    <request name="activate">
      <arg name="seat" type="object" interface="wl_seat"/>
    </request>
    <request name="close"/>
    <request name="set_rectangle">
      <arg name="surface" type="object" interface="wl_surface"/>
      <arg name="x" type="int"/>
      <arg name="y" type="int"/>
      <arg name="width" type="int"/>
      <arg name="height" type="int"/>
    </request>
    <request name="destroy" type="destructor"/>
    <event name="title">
      <arg name="title" type="string"/>
    </event>
    <event name="app_id">
      <arg name="app_id" type="string"/>
    </event>
    <event name="output_enter">
      <arg name="output" type="object" interface="wl_output"/>
    </event>
    <event name="output_leave">
      <arg name="output" type="object" interface="wl_output"/>
    </event>
    <event name="state">
      <arg name="states" type="array"/>
    </event>
    <event name="done"/>
    <event name="closed"/>
    <enum name="state">
      <entry name="minimized" value="1"/>
      <entry name="activated" value="2"/>
      <entry name="fullscreen" value="3"/>
    </enum>
  </interface>
</protocol>
