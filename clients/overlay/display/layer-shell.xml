<?xml version="1.0" encoding="UTF-8"?>
<!-- The wire format of version 1 of wlroots' layer-shell protocol, which Debian does not package for
     wayland-scanner. Messages are numbered by their order, so those that zinput never sends stay. -->
<protocol name="layer_shell">
  <interface name="zwlr_layer_shell_v1" version="1">
    <request name="get_layer_surface">
      <arg name="id" type="new_id" interface="zwlr_layer_surface_v1"/>
      <arg name="surface" type="object" interface="wl_surface"/>
      <arg name="output" type="object" interface="wl_output" allow-null="true"/>
      <arg name="layer" type="uint"/>
      <arg name="purpose" type="string"/>
    </request>
    <enum name="layer">
      <entry name="overlay" value="3"/>
    </enum>
  </interface>

  <interface name="zwlr_layer_surface_v1" version="1">
    <request name="set_size">
      <arg name="width" type="uint"/>
      <arg name="height" type="uint"/>
    </request>
    <request name="set_anchor">
      <arg name="edges" type="uint"/>
    </request>
    <request name="set_exclusive_zone">
      <arg name="zone" type="int"/>
    </request>
    <request name="set_margin">
      <arg name="top" type="int"/>
      <arg name="right" type="int"/>
      <arg name="bottom" type="int"/>
      <arg name="left" type="int"/>
    </request>
    <request name="set_keyboard_interactivity">
      <arg name="interactivity" type="uint"/>
    </request>
    <request name="get_popup">
      <arg name="popup" type="object" interface="wl_surface"/> <!-- really an xdg_popup -->
    </request>
    <request name="ack_configure">
      <arg name="serial" type="uint"/>
    </request>
    <request name="destroy" type="destructor"/>
    <event name="configure">
      <arg name="serial" type="uint"/>
      <arg name="width" type="uint"/>
      <arg name="height" type="uint"/>
    </event>
    <event name="closed"/>
    <enum name="anchor" bitfield="true">
      <entry name="all_edges" value="15"/>
    </enum>
  </interface>
</protocol>
