<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/zinput">
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/gtk/libgtk/theme/zinput">
    <file alias="gtk.css">theme.css</file>
  </gresource>
</gresources>
