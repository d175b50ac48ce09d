zinput.conf(5)

# NAME

zinput.conf - the screens of this machine, the map at start, and the menu's swipe

# DESCRIPTION

_/etc/zinput/zinput.conf_ is read when *zinputd*(8) starts. It is optional, and
so is each line. It has the syntax of *zinput-map*(5), but no sections. An error
is reported with its line, and stops the daemon from starting.

```
orientation = left-side-up
screen_size = 190x118
ignore = Some Touchpad
```

# OPTIONS

*orientation*
	Which side of the built-in panel is at the top of the picture: *auto*,
	*normal*, *left-side-up*, *right-side-up* or *upside-down*.

*screen_size*
	The built-in screen's width and height in mm, as it is held, or *auto*. Each is
	from 20 to 3000. From 640 up it needs the unit, or it is taken for pixels.

*screens*
	Use only these touchscreens. Each is a whole name or an id (vendor:product), as
	*zinputctl status* shows them, in any letter case. Put commas between them, or
	repeat the line.

*ignore*
	The same, of screens to leave alone. It wins over *screens*.

*map*
	The map at start: a name, or an absolute path. The service sees
	_/etc/zinput/maps_ and the shipped maps, but not _/home_. If the map is missing
	or broken, the daemon says so and starts with none.

*menu_swipe*
	With *no*, a swipe from the top edge does not open the quick menu, and no hint
	shows it. A map's button and *zinputctl menu* still do. The default is *yes*.

# DETECTION

The built-in screen is the first that is on neither USB nor Bluetooth, or else
the first. Any other has the orientation of its calibration matrix, or none, and
the size that it reports.

The built-in screen's orientation comes from the first of these that gives one.
*zinputctl status --json* names it as *orientation_source*.

. *command*: *zinputctl orientation*, until it is set to *auto*
. *flag*: *zinputd --orientation*
. *config*: this file
. *calibration*: a *LIBINPUT_CALIBRATION_MATRIX* that turns it
. *display*: what *zinput-overlay*(1) learns from the compositor
. *panel-data*: see below
. *kernel*: the connector's *panel orientation*, which the overlay reads
. *guess*: right-side-up, for a digitizer that is taller than it is wide
. *default*: normal

An orientation is of the panel itself: a turn that the calibration matrix has
made is not made again. What the overlay last told still counts once it has gone,
until a reboot; the size that it told does not.

Its size, *size_source*, comes from *config*, *panel-data*, *display* or the
*device*, in that order. Failing those it is *assumed*: 94 mm on the shorter
side, and 16:10 if the digitizer's ranges are equal.

# PANEL DATA

_/usr/share/zinput/panels.ini_ lists the exceptions: machines that report a wrong
size, or whose orientation is needed with no overlay or is not the kernel's. A
_panels.ini_ beside _zinput.conf_ adds to it. The last section for this machine
counts. A section's name is free text.

```
[Steam Deck LCD]
vendor = Valve
product = Jupiter
orientation = right-side-up
screen_size = 151x94
```

*vendor*, *product*
	The contents of _sys_vendor_ and _product_name_ in _/sys/class/dmi/id_.

*orientation*, *screen_size*
	As above. Either may be left out.

# SEE ALSO

*zinputd*(8), *zinputctl*(1), *zinput-map*(5)
