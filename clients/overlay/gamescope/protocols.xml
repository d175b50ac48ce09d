<?xml version="1.0" encoding="UTF-8"?>
<!-- The wire format of the parts of gamescope's protocols that zinput uses. Messages are numbered by their
     order, so those that come earlier stay. -->
<protocol name="gamescope">
  <interface name="gamescope_control" version="2">
    <request name="destroy" type="destructor"/>
    <event name="feature_support">
      <arg name="feature" type="uint"/>
      <arg name="version" type="uint"/>
      <arg name="flags" type="uint"/>
    </event>
    <event name="active_display_info" since="2">
      <arg name="connector" type="string"/>
      <arg name="make" type="string"/>
      <arg name="model" type="string"/>
      <arg name="flags" type="uint"/>
      <arg name="rates" type="array"/>
    </event>
  </interface>

  <interface name="gamescope_private" version="1">
    <request name="destroy" type="destructor"/>
    <request name="execute">
      <arg name="command" type="string"/>
      <arg name="value" type="string"/>
    </request>
    <event name="log">
      <arg name="text" type="string"/>
    </event>
    <event name="command_executed"/>
  </interface>

  <interface name="gamescope_input_method_manager" version="3">
    <request name="destroy" type="destructor"/>
    <request name="create_input_method">
      <arg name="seat" type="object" interface="wl_seat"/>
      <arg name="id" type="new_id" interface="gamescope_input_method"/>
    </request>
  </interface>

  <interface name="gamescope_input_method" version="3">
    <event name="unavailable"/>
    <event name="done">
      <arg name="serial" type="uint"/>
    </event>
    <request name="destroy" type="destructor"/>
    <request name="commit">
      <arg name="serial" type="uint"/>
    </request>
    <request name="set_string">
      <arg name="text" type="string"/>
    </request>
    <request name="set_action">
      <arg name="action" type="uint"/>
    </request>
    <request name="pointer_motion" since="3">
      <arg name="dx" type="fixed"/>
      <arg name="dy" type="fixed"/>
    </request>
    <request name="pointer_warp" since="3">
      <arg name="x" type="fixed"/>
      <arg name="y" type="fixed"/>
    </request>
  </interface>
</protocol>
