zinput-map(5)

# NAME

zinput-map - the touch controls for a game

# DESCRIPTION

A map is an INI file that turns regions of a touchscreen into keys, a mouse and
a gamepad. Each section but *[map]* is one control, and is headed by its kind
and its name.

```
[map]
name = Shooter

[stick move]
zone = left
keys = wasd

[drag look]
zone = right

[button fire]
at = -18mm, -20mm     ; from the bottom right corner
size = 16mm
key = mouse_left
label = Fire
```

*zinputctl check* lists a map's errors and warnings, *zinputctl replay* runs it
on a trace of touches, and *zinputctl map use* takes it up. A map with an error
never replaces the running one.

# SYNTAX

Letter case, indentation, line endings, a byte order mark, blank lines and
spaces before a unit change nothing. A comment starts with *;* or *#*, at the
start of a line or after a value and a space; a value may itself begin with *#*.
Values are UTF-8. Double quotes protect text, with *\\"* and *\\\\* inside.
Anything else that is not understood is an error, and so is a file with no
section.

Names
	At most 32 bytes, with no spaces, commas, quotes, brackets, *;*, *#* or *\**.

Lengths
	Millimetres, as in *12mm*, or a share of the screen, as in *30%*: of its width
	or height, or of its shorter side where there is one length.

Lists
	Divided by commas or, if there are none, by spaces.

Flags
	*yes* or *no*; also *true*, *false*, *on*, *off*, *1* and *0*.

# KEYS

A key is an evdev name, with or without *KEY\_*: *w*, *space*, *f5*, *kp0*,
*leftbrace*. Up to 7 joined by *+* are a chord, as in *ctrl+s*. *none* is no
key. Power, sleep, SysRq and radio keys are refused. These names are added:

*ctrl*, *shift*, *alt*, *super*
	The left modifiers; also *control*, *meta* and *win*.

*escape*, *return*, *del*, *ins*, *pgup*, *pgdn*, *period*, *spacebar*, *backtick*
	The keys that they suggest. So are the signs *-* *=* *[* *]* *.* */* and *'*.

*mouse_left*, *mouse_right*, *mouse_middle*, *mouse_back*, *mouse_forward*
	Mouse buttons.

*wheel_up*, *wheel_down*, *wheel_left*, *wheel_right*
	One step of the wheel for each press.

*mouse_move_up*, *mouse_move_down*, *mouse_move_left*, *mouse_move_right*
	Move the mouse while held, as a stick with *output = mouse* does at full tilt.

*pad_a*, *pad_b*, *pad_x*, *pad_y*, *pad_l1*, *pad_r1*, *pad_l2*, *pad_r2*, *pad_l3*, *pad_r3*
	The buttons, triggers and stick clicks of an Xbox 360 pad.

*pad_select*, *pad_start*, *pad_guide*, *pad_up*, *pad_down*, *pad_left*, *pad_right*
	Its middle buttons and its d-pad.

*pad_lstick_up*, *pad_lstick_down*, *pad_lstick_left*, *pad_lstick_right*
	Its left stick at full tilt.

*pad_rstick_up*, *pad_rstick_down*, *pad_rstick_left*, *pad_rstick_right*
	Its right stick at full tilt.

Keys are positions, named as on a US keyboard. The game applies its own layout.
Only a button's *text* goes by characters.

# [map]

*name*
	Shown to the player. The default is the file's name.

*description*
	One line about the map.

*min_hold*
	The minimum hold in ms, from 0 to 1000; see *RULES*. The default is 35.

*start*
	The context on top when the map is taken up.

*cursor*
	The context on top while the game shows its cursor; see *CONTEXTS*. By default
	there is none.

*unmapped*
	With *touch*, fingers that land on no control reach the game as real touches.
	The default is *ignore*.

*avoid*
	Up to 64 chords that controls must not make between them, as in
	*shift+tab, ctrl+1, ctrl+2*. Each is modifiers and one other key of the
	keyboard; see *RULES*. The default is *none*.

*enter_closes*
	The built-in keyboard's Enter also puts it away, as after a line of chat.

*fade*
	The controls fade out after this many seconds without a touch, up to 600; *yes*
	is 5, and the default, 0, is never. They still work, and any touch or another
	context brings them back. What is latched stays in sight, and so does an open
	drawer with *stay*. Any other drawer closes.

# EVERY CONTROL

A control has either a *zone*, or *at* and *size*.

*zone*
	The *left* or *right* half of the screen, or the *full* screen.

*at*
	The centre. A negative length counts from the right or bottom edge.

*size*
	One length is a circle's diameter, and two are a rectangle.

*corners*
	A circle also takes a finger that lands in a corner of the square around it, if
	nothing lies there but a zone, a drag, a pinch, a touch region or a floating stick.
	Where two have a corner, the nearer circle takes it.

*context*
	The contexts in which it takes part: a list of up to 64 names, or *\** for
	all. The default is *default*.

*label*
	The text that the overlay draws on it.

*icon*
	A picture in place of the label: *fire*, *aim*, *reload*, *swap*,
	*previous_weapon*, *next_weapon*, *melee*, *attack*, *grenade*, *throw*,
	*magic*, *shield*, *target*, *heal*, *bow*, *skill*, *potion*, *mana*, *jump*,
	*crouch*, *prone*, *walk*, *run*, *dodge*, *sneak*, *stand*, *mount*, *use*,
	*take*, *drop*, *loot*, *talk*, *trade*, *rest*, *portal*, *craft*, *build*,
	*dig*, *wrench*, *flashlight*, *eye*, *camera*, *zoom_in*, *zoom_out*,
	*marker*, *inventory*, *map*, *journal*, *quest*, *spellbook*, *skills*,
	*party*, *character*, *scores*, *chat*, *microphone*, *car*, *exit*, *gas*,
	*brake*, *boost*, *gear_up*, *gear_down*, *horn*, *coin*, *menu*, *settings*,
	*home*, *back*, *pause*, *rewind*, *fast_forward*, *save*, *load*, *reset*,
	*power*, *screenshot*, *full_screen*, *windows*, *hide*, *show*, *volume_up*,
	*volume_down*, *mute*, *cursor*, *hover*, *pan*, *mouse_left*, *mouse_middle*,
	*mouse_right*, *wheel_up*, *wheel_down*, *keyboard*, *shift*, *backspace*,
	*enter*, *up*, *down*, *left*, *right*, *plus*, *minus*, *check*, *close* or
	*dot*.

	Or a picture of your own: _NAME_*.png*, in a folder *icons* beside the map's
	file. The name has no */* and no dot in front, and its case counts. It must be
	a regular file, or a link to one, of at most 1 MiB and 1024 pixels a side. It
	keeps its proportions and its transparency. One that is missing, too large or
	broken is left out, so the label shows, and *zinputctl check* says why. That
	decodes nothing, so it misses damage in the middle of a file.

*caption*
	Whether the label shows with the icon. With *auto*, the default, it does on a
	control of 11.5 mm or more. On a smaller one it does where the icon alone may
	mislead: the label says something else, as *Select* on *map*; another control
	in its context has that icon with another label; its key is a pad's Select,
	Start or Guide; or the icon is *swap*, *take*, *drop*, *skill*, *stand* or
	*hover*. A PNG stands alone there. With *yes* the label always shows, and the
	icon gives way if there is no room for both. With *no* it shows only in place
	of an icon that cannot.

*color*
	*#rrggbb*, *#rgb*, or *red*, *orange*, *yellow*, *green*, *cyan*, *blue*,
	*purple*, *pink*, *white*, *gray* or *black*.

*opacity*
	From 0 to 1, or a percentage. The default is 1.

*hidden*
	It is not drawn, and a finger goes to what lies under it. The other buttons of
	its action, a button's *drag* and a program's writes still work it.

# [stick NAME]

A stick with a *zone* floats: its centre is where the finger lands. One with
*at* is fixed unless it is *floating*, and its radius is half its size. Its value is the finger's offset
divided by the radius, from -1 to 1 on each axis. It takes one finger; a second
goes to the next control under it, but see _Stray touches_ in *RULES*.

*keys*
	*wasd*, *arrows*, *none*, or four keys: up, left, down, right.

*output*
	*keys*, the default; *mouse*, which moves the pointer by 800 counts a second at
	full tilt; *pad_left* or *pad_right*, an analog stick; *pointer*, see *aim*; or *none*.

*sensitivity*
	Multiplies the speed of *output = mouse* and of an *analog* key that moves the
	mouse, as the global sensitivity and the game's own do.

*aim*
	With *output = pointer*, the stick walks a hero who follows the mouse. Past the
	*threshold* it puts the cursor that way from this place, which is written as *at* is.
	The default is the middle of the screen. Give *tilt_key* the click that walks.

	It lets go of that key and makes way while an aimed button or a pointer drag uses
	the cursor, and goes on when their keys have been sent. A finger that has rested on
	such a drag for 400 ms is taken for a palm, unless it came after the thumb and holds a key.

*aim_radius*
	How far from *aim* a full tilt takes the cursor; the least tilt takes it half as
	far. The default is 20% of the screen's shorter side.

*analog*
	Those of the *keys* that tilt a gamepad's stick or move the mouse follow the tilt,
	with no *threshold*. The others are held as ever. So
	*keys = w pad_lstick_left s pad_lstick_right* steers on one axis and has keys on
	the other; swap two keys to invert an axis. In a chord, as in *a+pad_lstick_left*,
	the tilt follows the thumb up to *threshold*, and from there the whole chord is held.

*slack*
	Taken off each axis of an analog tilt, from 0, the default, to 0.9.

*gain*
	Then multiplies each axis of a gamepad's stick, up to its full tilt. From 0.1 to
	10; the default is 1.

*floating*
	With *at*, its *size* is the area in which it floats.

*margin*
	A fixed stick also takes a finger that lands up to this many mm outside it, as
	*corners* does. Up to 20; the default is 0.

*dpad*
	A stick that sends *keys* is drawn as a cross, whose arms light up. Its straight
	directions are 60 degrees wide and its diagonals 30, unless it has *directions*.

*radius*
	Of a floating stick. The default is 12mm.

*threshold*
	The tilt from which a key is held. The default is 0.5, or 0.25 with *dpad* or
	*output = pointer*. With an analog output
	it is a dead zone, and the default is none.

*hysteresis*
	A key is released only this much below the threshold, or past the border of
	its sector. *0.1* suits most sticks. Without it a finger has the margin of
	_Borders_ in *RULES*, except at the threshold of a stick with neither *directions* nor *dpad*.

*directions*
	*4* or *8* equal sectors, with the threshold as a circle. Without it each axis
	counts by itself, which makes the diagonals narrow.

*keep_angle*
	A finger past the rim counts as on it, in the same direction. Without it each axis
	stops at 1 by itself, so that a thumb far to the right and a little up also
	presses up. *directions*, *dpad*, *follow* and an analog or pointing *output* always keep the angle.

*follow*
	The centre trails a finger that leaves the radius.

*touch_key*
	Held while it is touched or tilted.

*tilt_key*
	Held while it is tilted past the *threshold*, which for an analog output is then 0.5 if
	it is not given.

*outer_key*
	Held from 0.9 of full tilt, as for a sprint.

*outer_lock*
	A lift at twice the radius or more keeps the stick tilted until it is next
	touched.

# [button NAME]

An action is held while a finger is on any of its buttons. All the options from
*key* to *command* belong to the action.

*key*
	Held while the action is. Of a list, only the first is sent.

*sequence*
	In place of *key*: a list of keys and waits that is played once for each press,
	as in *alt+q, wait 80ms, mouse_left*. A wait is up to 60 s, in *ms* or *s*. See
	_Steps_ in *RULES*.

*text*
	In place of *key*: a line that is typed for each press, after any *sequence*, as
	in *"gg"*. It holds no line break, and no Enter follows it. It comes out right
	on the keyboard layout that the overlay reports, dead keys too. With no overlay,
	and in *zinputctl check* and *replay*, the layout is US. A character that the
	layout lacks is left out, with a notice. Caps Lock is taken to be off.

*toggle*
	One press latches the action and the next lets it go. So does a switch to a
	context that lacks the button, a claim, or *zinputctl virtual reset*. With
	*hold* in place of *yes*, only a tap latches: a press that lasts *long_after* is an
	ordinary one, and so is any press of a button that is latched.

	With *once* the latch lasts for one other key, as a phone's Shift does: until that
	is released, or the next is pressed. A modifier, or another such button, does not count. A
	second press within 250 ms of a tap locks it until the next press. If a key is
	pressed while a finger holds it, it ends with the lift.

*latch_after*
	A press of more than this many ms, from 50 to 5000, stays latched after the lift.
	A shorter press is an ordinary one, and its lift ends the latch. So does all that
	ends a *toggle*.

*keep*
	A *toggle* or a *latch_after* that a switch has let go is latched again when its context is back on
	top. A reload or a pause, and so the quick menu, still ends the latch.

*turbo*
	Repeats the key this many times a second, as far as *min_hold* allows.

*look_speed*
	While the action is held or latched, multiplies all that the global sensitivity
	does, as for the sights of a gun. From 0.05 to 10; those of several buttons multiply.

*long_key*
	Held from *long_after* until the lift. *key* is then sent when a shorter press ends.

*long_after*
	The ms that a long press takes, from 100 to 5000. The default is 400.

*double_key*
	Held by a second press within 250 ms of a tap. *key* is then sent once it is
	clear that no second press comes.

*aim*
	Aims a skill. The value is a place, written as *at* is, such as the hero's. A
	slide of more than 2 mm points the cursor that way from the place, and the lift
	sends *key*. A tap sends it with the cursor where it was, and a slide of 3 mm that
	comes back to within 2 mm of its start sends nothing. *long_key*, *double_key*, *slide* and
	*drag* then do nothing.

*aim_radius*
	How far from *aim* the cursor goes, with a slide of 12 mm or more. The default
	is 30% of the screen's shorter side.

*switch*
	Changes the context: *push* _NAME_, *pop*, *set* _NAME_ (in place of all above
	*default*), *toggle* _NAME_ (pop if it is on top, else push) or *hold* _NAME_
	(for as long as the action is held). With a *key*, the game gets the whole
	press first; with *hold*, the key is held in the new context. A *push* of the
	context that is on top does nothing.

*command*
	*menu* opens the quick menu, and *pause* gives the screen back as
	*zinputctl pause* does. It is never a program. With a *key*, the game gets the
	whole press first. The button's picture is the icon of that name, unless it has
	a label or an icon. The default is *none*.

*action*
	Makes this another button for the named one, with its keys and, unless it gives
	its own, its contexts.

*slide*
	A finger may roll off the button, and onto it from another such button or from
	where there is no control.

*overlap*
	With *slide*, a finger that may roll onto it holds it from 2 mm away, whatever
	else it holds. A thumb on the seam of two such buttons holds both.

*drag*
	Its finger also moves the named drag, to aim while firing.

*drawer*
	Puts it in the named drawer.

*id*
	Its key in the store, in place of its name.

# [drag NAME]

A finger that crosses the screen's shorter side makes a delta of 800. A speed is
a delta a second: 800 is 100 mm a second on a screen that is 100 mm high. A tap is a
touch that stays within 2 mm, and lasts under 200 ms, or 400 with a *long_key*.
The options from *sensitivity* to *dead_zone* also shape what a button's *drag*
or a program adds.

*output*
	*mouse*, the default: one count for each unit of delta.
	*scroll*: one step of the wheel for 40, and the content follows the finger.
	*pointer*: the cursor sits under the finger, and gets there before any click.
	*pad_left* or *pad_right*: the finger's speed tilts that stick, fully at a speed
	of 800, so that a game with no mouse aims as with one. The stick
	returns when the finger rests or lifts, and ignores a tremor, so that motion under
	3 mm a second comes in steps.
	*none* only fills the store.

*sensitivity*
	Multiplies the motion, the scrolling or the speed that tilts a stick. The global
	sensitivity and the game's own multiply all but the scrolling too.

*look*
	With *no*, neither those two nor a button's *look_speed* count, which suits the
	cursor in a game's menus. The default is *yes*.

*axis*
	With *x* or *y*, it moves along that axis only. The default is *both*.

*invert*
	Flips *x*, *y* or *both*. The default is *none*.

*smooth*
	Spreads each report of the panel over the time until the next, so that each frame
	of the game gets an even share of the mouse's motion. No count is lost or added.
	Motion comes about half a report later, so a click can overtake the last of it.

*acceleration*
	From 0, the default, to 10; *yes* is 1. With 1, motion at a speed of 2200 goes
	twice as far, and faster motion up to four times. With 2 it is three and seven
	times. Motion slower than 200 is left as it is.

*momentum*
	The seconds for which a flick glides on and slows down, as a trackball does, up
	to 5; *yes* is 0.8, and the default 0. A flick is a lift at a speed of 300 or
	more, by a finger that is on the drag itself and holds no key. A touch on the drag
	stops the glide, and is then no tap. A touch anywhere stops the wheel's.

*dead_zone*
	The least tilt of *pad_left* or *pad_right*, so that slow motion gets past the
	game's own dead zone. Lower it if fine aim jumps, and raise it if that is lost.
	The default is 0.27.

*key*
	Held while the drag is touched. If a touch could still become a long press or
	a gesture of two fingers, the key waits until it cannot; a tap then sends it,
	unless there is a *tap_key*.

*tap_key*
	Sent by a tap, and held by a touch that lands within 250 ms and 10 mm of one.
	While a touch can still be a tap its motion is held back, so the click lands
	where the cursor was; the motion is sent once it cannot. A touch after a tap
	moves nothing within 2 mm, unless it creeps on after 200 ms. A pointer stays where
	it is for a second tap within 2 mm of the first.

*tap_hold*
	With *no*, a touch just after a tap does not hold *tap_key*, so that looking
	around holds nothing. The default is *yes*.

*long_key*
	Held until the lift by a finger that is at rest 400 ms after it landed: it has
	stayed within 2 mm, and has moved no more than 0.6 mm in the last 200 ms.

*long_hold*
	With *no*, that finger sends *long_key* once, as it lifts. If it slides on instead, it
	drags with *key* from where it landed. The default is *yes*.

*lift_key*
	Sent when the finger lifts, unless the touch has sent *tap_key* or *long_key*, or made a
	gesture of two fingers. With a pointer, a player slides to a small thing, sees its tooltip, and lifts to click.

*from_finger*
	With *output = mouse*, the cursor first goes under the finger that lands, and any
	*key* goes down there. It suits a game that pins the cursor while a button pans.

*offset*
	A pointer's cursor sits this many mm above the finger, where it can be seen. Near the bottom
	edge it comes closer, so that it reaches all of the screen. Up to 30; the default is 0.

*two_finger_tap_key*
	Sent by a tap of two fingers.

*two_finger*
	With *scroll*, two fingers that move together turn the wheel. The default is
	*none*.

*two_finger_key*
	Held while two fingers move together, and move the mouse or the pointer: with
	*mouse_middle* it pans most strategy games.

# [pinch NAME]

The change of distance between two fingers, in a drag's units. Where a drag lies
too they share the fingers: the first 4 mm decide between a pinch and a
two-finger drag, and the drag is still during a pinch.

*keys*
	Two keys: one for fingers that close, and one for fingers that part. Each is
	pressed once for a change of 50. The default is *wheel_down wheel_up*.

*sensitivity*
	Multiplies the change.

# [radial NAME]

Touch, slide to a slice, and lift to send its key. A lift within 5 mm of the
centre, or 2 mm of where the finger landed, sends nothing. With a *zone*, the
centre is where the finger lands.

*keys*
	From 2 to 64, clockwise from the top.

*labels*
	One for each key.

*radius*
	Of the open menu, as it is drawn. The default is 22mm.

*tap_key*
	Sent by a lift within 400 ms, if the finger has been on no slice. A program that
	claims the radial gets it as the slice after the last.

# [strip NAME]

A row of keys, or a column if it is taller than it is wide. The cell under the
finger is held. It takes one finger.

*keys*
	Up to 64.

*labels*
	One for each key.

*visible*
	How many cells are shown. With more keys than that, a slide scrolls the strip,
	and a tap presses a cell. So does a rest: 200 ms in which the finger moves no
	more than 0.6 mm.

# [touch NAME]

Its fingers reach the game as real touches, up to 16 at once. A short one is
stretched to *min_hold*.

# [swipe NAME]

A gesture of one to four fingers. With no *zone* or *at*, it may start anywhere.
It watches the fingers that land in its area on a drag, a pinch, a touch region or
no control and, if it has three or four, on any control with a *zone*. They reach
what lies under it at once. When they are a swipe they are lifted there, and do nothing
more until they land again: a game sees its touches end, and a drag makes no tap or flick.
Over a larger control of any other kind, a swipe of one finger takes the finger, and one of more
watches it.

A swipe is fingers that land within 150 ms of each other, and go 10 mm the same way,
or 6 mm before a lift. One or two have 500 ms for that. A finger that rests beside
them does not count. Of several swipes that fit, the one with the most fingers wins, and then
the smallest. Where there is a swipe of four, three fingers wait those 150 ms for a fourth, and
go 20 mm if one rests beside them.

```
[swipe windows]
fingers = 3
left = alt+tab
up = super

[swipe spells]
from = right
open = spells
```

*up*, *left*, *down*, *right*
	Pressed once by a swipe that way. A way that is not given is left to what lies
	under it.

*tap*
	Pressed once by a tap of as many fingers.

*fingers*
	From 1, the default, to 4.

*from*
	*top*, *left*, *bottom* or *right*: the fingers must land within 3 mm of that
	edge. There it also watches the fingers of any control with a *zone*, and holds
	them back for up to 150 ms, so that an edge swipe never reaches the game. A finger
	that has gone 3 mm by then, or by its lift, is the swipe. Any other goes on to what lies under it,
	as does a tap, and is no edge swipe. The quick menu keeps its own swipe, down from
	the middle 40 mm of the top edge, except in a replay.

*open*
	Opens the named drawer, or closes it if it is open.

*switch*
	As a button's: *push*, *pop*, *set*, *toggle*, or *hold* until the fingers lift.

*command*
	As a button's: *menu*, *pause* or *none*.

Each gesture that is given, if only as *none*, makes the *open*, *switch* and
*command*. If none is given, a swipe away from the *from* edge makes them or, without
that, a swipe in any direction.

# [grid NAME]

Rows of buttons that fill its area. Each finger holds the one that it lands on,
wherever it slides.

*keys*
	Up to 64, row by row. *none* leaves a gap.

*labels*
	One for each key.

*columns*
	How many are in a row. By default there are about as many as there are rows.

*drawer*
	Puts it in the named drawer.

# [drawer NAME]

A tab. A touch on it slides out the buttons and grids that name it, and the next
puts them away. Nothing is released, and no other finger is disturbed. With
*hidden* it has no tab, and only a swipe opens it.

```
[drawer spells]
at = -4mm, 40%
size = 8mm, 20mm

[grid spells]
drawer = spells
at = -31mm, 40%
size = 42mm, 28mm
keys = 1 2 3 4 5 6
```

What is in it keeps its own place, and has the drawer's contexts unless it gives
its own. It lies on a panel, which covers all else there, and closes any drawer
whose panel it would cover. The drawer closes after a choice, which is the lift of the
last finger in it, but not from a gap or from a *long_key* that was not held long enough. A latch or a sequence that was begun there goes on.

*stay*
	It stays open after a choice, and in another context that has it. A pause or a
	reload still closes it.

# CONTEXTS

Contexts are a stack, with *default* at the bottom. Only the controls of the top
one take part. Buttons and *zinputctl context* change the stack.

The stack holds 32 contexts, *default* among them. When it is full, a button's
*push*, *toggle* or *hold* drops the oldest one above *default* that no finger
holds, and a program's push is refused. Buttons that *push* each other's
contexts fill it, so *zinputctl check* warns of them; go back with *pop* or *set*.

The context *keyboard* is built in: a QWERTY keyboard on the lower half of the
screen, whose *Done* key pops it. A map may add controls above it.

- *Ctrl* latches, and *Shift* and *Alt* are *toggle = once*.
- *Fn* turns to a second page, with *Alt*, the F-keys, the page keys and a keypad.
- The key right of the space bar moves it to the top, where it stays until another
  map is taken up. The map's controls are then mirrored, but for zones, swipes from
  the top or bottom edge, and what lies wholly on the keyboard, which goes with it.
  Neither the page nor the place is a context.
- While it has part in Ctrl+Alt with an F-key, Delete or Backspace, that last key
  stays up, until it is pressed again.
- Where no control takes a finger, the cursor goes under it and a tap clicks, unless
  *unmapped* is *touch*. A map that never names this context gets no device for that:
  it has a trackpad there if it has only a mouse, and nothing if it has none.

With *cursor* in *[map]*, the game changes the stack too. When it shows its
cursor, that context goes on top, or under the keyboard if that is open. When it
hides it, the context leaves the stack, whoever put it there. A map that is
taken up afresh follows the cursor as it then is.

- A change counts once it has lasted 80 ms, so a blink changes nothing.
- Only a change counts, so the player's own switch wins until the next one.
- A button that has sent its *key*, and has yet to make its *switch* or give its
  *command*, does so first.
- A finger on a button or a strip does not carry on, unless it holds a context
  open. It would press its key again, and close the menu that it has opened.

Not every game's cursor can be watched, so keep a button that leads to the
context, and one that leads back.

# RULES

Fingers
	A finger goes to the smallest control under it, or the earlier in the file on a
	tie, and stays with it until it lifts, wherever it slides.

Borders
	A finger takes a key at the border itself, and keeps it until it is 0.9 mm past,
	so a tremor presses nothing twice. This holds for a stick's sectors and its
	*outer_key*, sliding buttons, a strip's cells and a radial's slices. A move
	of over 4 mm in one report leaves a sliding button at half that. What a program
	writes has no margin.

Stray touches
	Fingers that land within 150 ms of each other are a pair, and only a pair makes a
	gesture of two fingers. A pinch with no drag under it also takes any two that both
	move, and one finger of a gesture may lift and land again.

	Otherwise a finger that has not moved 2 mm since it landed may be a palm, and
	yields:

	- a floating stick or radial, when another finger there moves 2 mm. It does so
	  for its partner too, if no other control would take that;
	- a pointer, when another lands. Its keys go up, and stay up;
	- any other drag, when another lands. It keeps its *key*, and its *long_key* until
	  the other moves.

	A finger that has yielded takes part again once it moves.
	A finger that has moved never yields, and a later one beside it makes no tap. Two
	that both move the mouse add up.

Diffing
	A key is down while any control holds it, and is sent once each way. Releases
	come before presses; modifiers go down first and up last.

Minimum hold
	Games poll once a frame, and taps can be far shorter. So each key of a control
	stays down, or up, for at least *min_hold*. One press that comes meanwhile is
	remembered, and played in its turn. A first press is never delayed. A stick
	releases its opposite arm at once. A mouse button that went up rests for
	*min_hold*, whatever released it.

Steps
	Each key of a *sequence*, and each character of a *text*, is down for *min_hold*,
	and then up for as long or for the waits that follow, if those are longer. Neither
	is under 8 ms. The steps go on after the lift, and a *switch* or a *command* waits
	for the last. One press that comes meanwhile is played in its turn. A key that
	another control holds is not pressed again. Modifiers go up while a text is
	typed, but it waits while another control's press has them back, and for another text to end. The steps stop at once, with their keys up, at a switch, a claim, a
	cancelled touch, the loss of a screen or *zinputctl virtual reset*. The game's
	*cursor* makes a switch too, so give a button that opens a chat and types in it a
	*switch* of its own, for which the cursor waits.

Avoided chords
	When a control presses the key of a chord in *avoid*, that chord's modifiers go
	up first, left and right, whatever holds them and however briefly it has. They
	stay up until *min_hold* after the key's release, and those that are still held
	then go down again. A latch stays latched; a press of a modifier that ends
	meanwhile is lost. A control keeps the modifiers that it names itself, as in
	*key = ctrl+1*, and *avoid* does not hold for the built-in keyboard.

Switching
	A new map, a reload, a pause or another context on top releases every key at
	once. After a change of context a finger carries on if a control of the same
	kind and store key is there, so that a thumb keeps steering. Any other finger
	does nothing until it lands again. One that carries on presses its button or
	its cell again, but makes no tap or long press, chooses no slice, and does not
	click with a drag's *key*. What a program has written to the store is
	kept, and may press its key again; a pause, or being left with no map, clears it.

The store
	Fingers and programs write values, and keys are derived from them. A button's
	store key is its *id* or its name; a program may also name its label or its
	zone. A swipe's and a drawer's is its name. Any other control's is its zone, or else its name. Two controls of one
	kind cannot have the same store key in one context.

Claims
	A program that reads a control itself claims it by name. The control then counts
	as let go, and sends nothing.

# LIMITS

256 KiB and 512 controls, of which 64 may be swipes. A button plays at most 256
steps, counting each wait and each character. The first 1000 errors are listed, and the first 16
unknown controls get a suggestion.

# FILES

_$XDG_CONFIG_HOME/zinput/maps_, _/etc/zinput/maps_, _/usr/share/zinput/maps_
	Searched in this order for _NAME_.ini.

# SEE ALSO

*zinputctl*(1), *zinput-editor*(1), *zinput-overlay*(1), *zinputd*(8)
