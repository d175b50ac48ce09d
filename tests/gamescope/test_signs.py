"""The pause's mark, a program's notice, the hint and the quick menu, in gamescope's own screenshots."""

from harness.gamescope import GAME, STEAM
from harness.picture import Picture, contrast, luminance
from harness.programs import MAPS
from harness.wait import wait_for

WHITE = 0xffffff
MARK, NOTICE, HINT, HEADING = (560, 8, 160, 26), (560, 140, 160, 40), (560, 82, 160, 30), (40, 90, 200, 30)


def is_legible(gamescope, name, box):
    """Over white, the ground that leaves the least contrast."""
    pixels = sorted(Picture(gamescope.save_screenshot(f"gamescope-{name}")).pixels(*box), key=luminance)
    return contrast(pixels[len(pixels) // 3], pixels[-1]) > 4.5


def test_the_mark_is_legible_over_its_game_and_never_over_steam(gamescope, daemon):
    daemon.use(f"[map]\nname = {'W' * 70_000}\n[drag look]\nzone = full\n")
    gamescope.play(colour=WHITE)
    gamescope.start_overlay(daemon)
    wait_for(gamescope.is_drawn_on, "the map's name, however long")
    daemon.request("pause")
    wait_for(lambda: is_legible(gamescope, "mark", MARK), "the mark")
    gamescope.bring_to_front(STEAM)
    wait_for(lambda: gamescope.is_drawn_on() is False, "the mark to go")
    gamescope.bring_to_front(GAME)
    wait_for(gamescope.is_drawn_on, "the mark to come back")


def test_a_notice_from_before_the_game_showed_is_legible_over_it(gamescope, daemon):
    with daemon.connect() as launcher:
        launcher.request("notice", title="The game starts without its map",
                         text='/home/deck/.config/zinput/maps/x.ini:12: [button fire] key: unknown key "spcae"; '
                              'did you mean "space"?')
        gamescope.start_overlay(daemon)
        wait_for(gamescope.is_drawn_on, "the notice over Steam")
        gamescope.play(colour=WHITE)
        wait_for(lambda: is_legible(gamescope, "notice", NOTICE), "the notice over the game")


def test_a_new_game_gets_the_hint_and_its_menu_goes_when_steam_comes(gamescope, daemon):
    gamescope.start_overlay(daemon, env={"ZINPUT_DATADIR": MAPS.parent})
    assert not gamescope.is_drawn_on()
    gamescope.play(colour=WHITE)
    wait_for(lambda: is_legible(gamescope, "hint", HINT), "the hint")
    wait_for(lambda: daemon.request("menu") and is_legible(gamescope, "menu", HEADING), "the menu")
    gamescope.bring_to_front(STEAM)
    wait_for(lambda: gamescope.is_drawn_on() is False, "the menu to go")
