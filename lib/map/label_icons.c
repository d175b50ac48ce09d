#include "label_icons.h"

#include "text.h"

#include <string.h>

/* What may stand around a phrase and leave its meaning: "Toggle Crouch" and "Open Map", but not "Hold Fire".
 */
enum { STATE = 1, SCREEN = 2 };

static const struct wording {
	const char *before, *after;
	unsigned fits;
} wordings[] = {
	{"toggle", "", STATE | SCREEN},
	{"", "toggle", STATE | SCREEN},
	{"hold", "", STATE},
	{"holdto", "", STATE},
	{"", "hold", STATE},
	{"", "onoff", STATE},
	{"open", "", SCREEN},
	{"openthe", "", SCREEN},
	{"openclose", "", SCREEN},
	{"show", "", SCREEN},
	{"showhide", "", SCREEN},
	{"view", "", SCREEN},
	{"", "screen", SCREEN},
	{"abrir", "", SCREEN},
	{"enabledisable", "", STATE | SCREEN},
};

/* A phrase is a whole label, never a part of one. Left out are words with two common meanings ("Roll",
 * "Cast", "Zoom"), and names of keys and buttons that a picture would hide ("Left", "Shift", "Start"). */
static const struct meaning {
	const char *icon, *phrases;
	unsigned wordings;
} meanings[] = {
	{"fire", "fire, shoot, primary fire, fire primary, fire weapon, fire primary weapon, shoot weapon, "
		 "atirar, atire, tiro, disparar"},
	{"aim",
	 "aim, aim down sights, aim down sight, aim down the sights, ads, aim weapon, aim zoom, zoom aim, "
	 "aim mode, iron sights, iron sight, sights, scope, mirar, mira",
	 STATE},
	{"attack", "attack, primary attack, basic attack, normal attack, atacar, ataque, fight"},
	{"melee", "melee, melee attack, quick melee, knife, sword, slash, faca, espada"},
	{"grenade", "grenade, grenades, throw grenade, frag grenade, frag, use grenade, granada"},
	{"throw", "throw, arremessar"},
	{"magic", "magic, spell, cast spell, use magic, magia"},
	{"shield", "shield, block, guard, defend, bloquear, defender, defesa, escudo", STATE},
	{"reload", "reload, reload weapon, recarregar"},
	{"swap", "swap, swap weapon, swap weapons, weapon swap, switch weapon, switch weapons, weapon "
		 "switch, change weapon, change weapons, toggle weapon, swap screens, trocar arma, trocar de "
		 "arma, swap dual screens"},
	{"next_weapon", "next weapon, weapon next, next gun, weapon +, próxima arma, proxima arma, cycle "
			"weapon, cycle weapons"},
	{"previous_weapon",
	 "previous weapon, prev weapon, weapon previous, weapon prev, previous gun, weapon -, arma anterior"},
	{"target", "target, lock on, lock target, target lock, lock on target, target enemy, alvo", STATE},
	{"heal", "heal, heal self, quick heal, heal skill, healing skill, medkit, use medkit, health pack, "
		 "first aid, curar, cura"},
	{"bow", "bow, shoot bow, draw bow, shoot arrow, arco"},
	{"skill", "skill, use skill, ability, use ability, habilidade"},
	{"potion", "potion, potions, health potion, healing potion, life potion, use potion, drink potion, "
		   "flask, life flask, poção, pocao"},
	{"mana", "mana, mana potion, mana flask, use mana potion"},

	{"jump", "jump, pular, pulo, saltar"},
	{"crouch", "crouch, duck, agachar, abaixar", STATE},
	{"prone", "prone, go prone, crawl, lie down, deitar, rastejar", STATE},
	{"walk", "walk, andar, caminhar", STATE},
	{"run", "run, sprint, correr", STATE},
	{"dodge", "dodge, dodge roll, evade, dash, esquivar, esquiva, desviar"},
	{"sneak", "sneak, stealth, furtividade", STATE},
	{"stand", "stand still, force stand still, stand in place, hold position, attack in place", STATE},
	{"mount", "mount, mount dismount, summon mount, call mount, horse, call horse, montar, montaria"},
	{"up", "move forward, move forwards, walk forward"},
	{"down", "move back, move backward, move backwards, walk back, walk backward"},
	{"left", "move left, strafe left, walk left"},
	{"right", "move right, strafe right, walk right"},

	{"use", "use, interact, interaction, activate, use interact, interact use, use activate, activate "
		"use, usar, interagir, interagi"},
	{"take", "take, pick up, pick up item, pegar, coletar"},
	{"drop", "drop, drop item, drop weapon, largar, soltar"},
	{"loot", "loot, loot all, take all, saquear"},
	{"talk", "talk, talk to, speak, falar, conversar"},
	{"trade", "trade, barter, shop, merchant, vendor, loja", SCREEN},
	{"rest", "rest, camp, make camp, long rest, short rest, descansar"},
	{"portal", "portal, town portal, teleport, fast travel"},
	{"craft", "craft, crafting, crafting menu, forge", SCREEN},
	{"build", "build, place block, construir"},
	{"dig", "dig, cavar, minerar"},
	{"flashlight", "flashlight, torch, lanterna", STATE},
	{"eye", "view, look, free look, look around, look at, olhar"},
	{"camera",
	 "camera, camera view, camera mode, change camera, switch camera, cycle camera, toggle camera, "
	 "change view, switch view, cycle view, toggle view, câmera, change camera view, toggle camera view"},
	{"zoom_in", "zoom in, zoom +, camera zoom in, aproximar, aproxima"},
	{"zoom_out", "zoom out, zoom -, camera zoom out, afastar"},
	{"marker", "ping, marker, place marker, waypoint, set waypoint"},

	{"inventory", "inventory, backpack, bag, bags, items, inventário, inventario, mochila", SCREEN},
	{"map", "map, world map, automap, mapa, map view", SCREEN},
	{"journal", "journal, quest journal, diary, diário, diario", SCREEN},
	{"quest", "quest, quests, quest log, missions, objectives, missões, missoes", SCREEN},
	{"spellbook", "spellbook, spells, grimoire, magias", SCREEN},
	{"skills", "skills, skill tree, skills menu, talents, talent tree, perks, abilities, habilidades",
	 SCREEN},
	{"party", "party, party menu, companions, grupo", SCREEN},
	{"character", "character, character sheet, character menu, hero, personagem", SCREEN},
	{"scores", "scoreboard, scores, score, leaderboard, leaderboards, placar", SCREEN},
	{"chat", "chat, text chat", SCREEN},
	{"microphone", "microphone, mic, push to talk, ptt, voice, voice chat, microfone", STATE},

	{"car",
	 "car, vehicle, enter vehicle, enter car, enter exit vehicle, get in, carro, veículo, veiculo"},
	{"exit", "exit, exit vehicle, exit car, leave vehicle, get out, sair"},
	{"gas", "gas, accelerate, accelerator, throttle, acelerar"},
	{"brake", "brake, brakes, brake reverse, freio, frear"},
	{"boost", "boost, nitro, nitrous, turbo boost"},
	{"gear_up", "gear up, shift up, upshift, gear +, shift +, next gear, subir marcha"},
	{"gear_down", "gear down, shift down, downshift, gear -, shift -, previous gear, reduzir marcha"},
	{"horn", "horn, honk, buzina"},
	{"coin", "coin, insert coin, add coin, ficha, moeda"},
	{"wrench", "service, repair, reparar"},

	{"menu", "menu, game menu, main menu, quick menu", SCREEN},
	{"home", "home screen, home menu, return to main menu, back to main menu"},
	{"settings",
	 "settings, options, options menu, settings menu, configurações, configuracoes, opções, opcoes",
	 SCREEN},
	{"pause", "pause, pause game, pause menu, pause play, play pause, pause resume, pause unpause, "
		  "toggle pause, pausar, pausa, pause toggle"},
	{"save", "save, save game, quick save, save state, salvar"},
	{"load", "load, load game, quick load, load state, carregar"},
	{"fast_forward", "fast forward, ffwd", STATE},
	{"rewind", "rewind, rebobinar", STATE},
	{"reset", "reset, restart, reset game, restart game, reset emulation, reiniciar, restart reset, "
		  "reset restart"},
	{"power", "quit, quit game, exit game, close game, stop emulation, exit emulator, quit emulator, "
		  "power off, sair do jogo, exit quit emulator"},
	{"screenshot", "screenshot, take screenshot, take a screenshot, captura de tela, capture screenshot"},
	{"full_screen",
	 "full screen, toggle full screen, full screen toggle, tela cheia, full screen on off"},
	{"windows", "switch window, switch windows, next window"},
	{"hide", "hide controls, hide buttons, hide hud, hide ui, hide interface"},
	{"show", "show controls, show buttons, show hud, show ui, show interface"},
	{"volume_up", "volume up, vol up, volume +, vol +, increase volume"},
	{"volume_down", "volume down, vol down, volume -, vol -, decrease volume"},
	{"mute", "mute, mute unmute, toggle mute, mute audio, mute sound, mudo"},
	{"back", "back, go back, menu back, voltar"},
	{"check", "ok, confirm, accept, menu ok, confirmar, aceitar"},
	{"close", "close, cancel, fechar, cancelar"},

	{"keyboard", "keyboard, on screen keyboard, virtual keyboard, teclado", SCREEN},
	{"cursor", "cursor, mouse cursor, pointer", SCREEN},
	{"hover", "hover cursor, mouse over, tooltip, tooltips"},
	{"pan", "pan, pan camera, pan view, pan map, drag map", STATE},
	{"enter", "enter"},
	{"backspace", "backspace"},
	{"mouse_left", "left click, l click, lmb, left mouse, left mouse button, left mouse click, mouse "
		       "left click, mouse left button, clique esquerdo"},
	{"mouse_right", "right click, r click, rmb, right mouse, right mouse button, right mouse click, "
			"mouse right click, mouse right button, clique direito"},
	{"mouse_middle",
	 "middle click, mmb, middle mouse, middle mouse button, middle mouse click, wheel click"},
	{"wheel_up", "wheel up, scroll up, mouse wheel up, scroll wheel up"},
	{"wheel_down", "wheel down, scroll down, mouse wheel down, scroll wheel down"},
};

/* In bytes. No phrase comes near it, however it is spaced. */
enum { LONGEST_LABEL = 128 };

/* Digits and signs stay, as they tell "Weapon 2" from "Weapon 3", and "Jump >" from "Jump <". */
static bool is_filler(const char *text, const char *at)
{
	if (*at == '-')
		return at > text && at[strspn(at, " -)]")];
	return strchr(" \t\r\n_.,:;!?'\"()[]{}/\\|&*", *at);
}

/* Authors add one as a picture of the word. These are the pictographs, and what joins and varies them. */
static bool is_emoji(uint32_t character)
{
	return (character >= 0x1f300 && character <= 0x1faff) || character == 0x200d || character == 0xfe0f ||
	       character == 0x2640 || character == 0x2642;
}

/* Whether the phrase, which ends at a comma, has just those letters. */
static bool is_spelt(const char *phrase, const char *letters, size_t size)
{
	for (size_t i = 0; i < size; i++) {
		phrase += *phrase == ' ';
		if (*phrase++ != letters[i])
			return false;
	}
	return *phrase == ',' || !*phrase;
}

static const char *icon_of_phrase(const char *letters, size_t size, unsigned worded_as)
{
	for (const struct meaning *meaning = meanings; meaning < meanings + LENGTH(meanings); meaning++) {
		if (worded_as && !(meaning->wordings & worded_as))
			continue;
		for (const char *phrase = meaning->phrases; phrase; phrase = strchr(phrase, ',')) {
			phrase += *phrase == ',';
			if (is_spelt(phrase, letters, size))
				return meaning->icon;
		}
	}
	return NULL;
}

const char *icon_for_label(const char *label)
{
	if (!label || strnlen(label, LONGEST_LABEL) == LONGEST_LABEL)
		return NULL;

	AUTO_FREE char *folded = text_fold(label);
	AUTO_FREE char *text = text_compose(folded);
	AUTO_FREE char *letters = text_copy(text);
	size_t size = 0;
	for (const char *at = text, *next = text; *at; at = next) {
		if (!is_emoji(text_next(&next)) && !is_filler(text, at)) {
			memcpy(letters + size, at, (size_t)(next - at));
			size += (size_t)(next - at);
		}
	}

	const char *icon = icon_of_phrase(letters, size, 0);
	for (const struct wording *it = wordings; !icon && it < wordings + LENGTH(wordings); it++) {
		size_t before = strlen(it->before);
		size_t after = strlen(it->after);
		if (size > before + after && memcmp(letters, it->before, before) == 0 &&
		    memcmp(letters + size - after, it->after, after) == 0)
			icon = icon_of_phrase(letters + before, size - before - after, it->fits);
	}
	return icon;
}

bool icon_says_label(const char *icon, const char *label)
{
	/* Alone, these do not tell what they do, or to what. */
	if (text_find(LIST_OF("swap", "take", "drop", "skill", "stand", "hover"), icon) >= 0)
		return false;
	return text_is(label, icon) || text_equals(icon, icon_for_label(label));
}
