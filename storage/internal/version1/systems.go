package version1

func dcrs() system {
	family, defence := oneOf("club_axe sword spear"), oneOf("evade guard none other")
	strike := keys{"actor weapon": text, "modifier bonus": whole, "waive": flag}
	defender := keys{"target defence_text": text, "defence": defence, "defence_modifier defence_bonus": whole, "overrule": overrule}
	return system{
		switches: keys{
			"count": oneOf("all within"), "penalty_rounding protection_rounding": oneOf("up down"),
			"sustain_target": oneOf("same any"), "penalty_on": oneOf("achievement target"),
			"penalty_ends": oneOf("after_action before_action"), "penalty_initiative": oneOf("no yes"), "sword_just": oneOf("all weapon"),
		},
		stats:  keys{"skill agility accuracy body armour": whole, "shield": text, "just_skill": family},
		weapon: keys{"name table": text, "damage": whole, "family": family},
		board:  keys{"order": list(object(keys{"who achievement ln group": whole})), "acting": whole},
		status: keys{
			// The first release passes over "penalty_by", which none of its rulings reads.
			"waiting sustains aimed": flag, "acted_in penalty penalty_until penalty_by carried carried_at last_target": whole,
			"held": text, "last_defence": defence,
		},
		steps: map[string]keys{
			"initiative":   {},
			"attack":       merged(strike, defender, keys{"also": list(object(defender))}),
			"feint":        merged(strike, defender, keys{"sustain": flag}),
			"pass roll_in": {"actor": text},
			"other check":  {"actor text": text, "ability": oneOf("agility accuracy body"), "modifier bonus": whole},
			"reorder":      {"actor before": text},
			"sit_out":      {"side": side},
		},
		events: prefixed("dcrs", `first then tied rolled_in moved moved_last sits_out attack defence other_defence miss wound
			no_wound just feint feint.fails feint.outdone feint.works sustain penalty_ends pass other check`),
		rolls: prefixed("dcrs", "initiative attack feint evade guard check"),
		sums:  prefixed("dcrs", "target initiative attack feint feint_total evade guard check damage protection penalty"),
		terms: prefixed("dcrs", `skill agility accuracy body penalty dice overshoot sword club_axe spear attack feint carried ln
			defence shield damage protection`),
	}
}

func ctb() system {
	defence, kind := oneOf("none FC PR ES FCR PR1 PR2 PN PN2 RC other"), oneOf("AN AR AP AC PP CP DS")
	state, pace := oneOf("first second stowed dropped lodged broken"), oneOf("jog run sprint")
	declarer := keys{"actor": text, "reaction": defence}
	blow := keys{"kind": kind, "height run_up": decimal, "pace": pace, "bare downed": flag}
	action := object(blow, keys{
		"doing": oneOf("attack stance wait other extract ready take_shield recover"), "start end": decimal,
		"landed riposte": flag, "target": whole, "weapon other": text, "stance reaction": defence, "hand": state,
	})
	return system{
		switches: keys{
			"die": oneOf("d20 d100"), "rounding": oneOf("nearest up down"), "margin_damage": oneOf("full half none"),
			"speaking": oneOf("slowest_first fastest_first"), "two_weapon_an": oneOf("one_base two_bases"),
			"failed_impact": oneOf("defender attacker"), "overflow": oneOf("wind hp"),
		},
		stats: keys{"wind max_wind ec0 armour reflex strength fall fc es": whole, "base weight": decimal},
		weapon: keys{
			"name": text, "state": state, "damage": formula, "length": oneOf("normal long very_long"), "thrust": flag,
			"ra ff an ar piq pcs pr pn ds": whole,
		},
		shield: keys{"name": text, "bn ff": whole, "sp sd max_sp max_sd": decimal, "broken dropped": flag},
		board:  keys{"now turn_start turn_end": decimal, "landing": flag},
		status: keys{
			"action last": action, "repeat": flag, "usual last_defence": defence,
			"lodged": list(object(keys{"owner ff": whole, "weapon": text})),
		},
		steps: map[string]keys{
			"attack":            merged(declarer, blow, keys{"target": text, "two_weapons waive": flag}),
			"stance":            merged(declarer, keys{"kind": defence}),
			"wait":              merged(declarer, keys{"seconds": decimal}),
			"other":             merged(declarer, keys{"seconds": decimal, "text": text}),
			"extract":           merged(declarer, keys{"weapon": text}),
			"ready":             merged(declarer, keys{"weapon": text, "hand": state}),
			"take_shield":       declarer,
			"drop_shield abort": {"actor": text},
			"retarget":          {"actor target": text},
			"orders":            merged(declarer, keys{"repeat": flag}),
			"check":             {"actor text": text, "ability": oneOf("reflex strength fall"), "modifier": whole},
			"land":              {"actor defence_text": text, "bmc def": whole, "defence": defence, "no_riposte waive": flag, "overrule": overrule},
		},
		events: prefixed("ctb", `declare.attack declare.attack_two declare.stance declare.wait declare.other declare.extract
			declare.ready declare.take_shield strike fell too_slow defence void other_defence blow miss wound no_wound parried
			blocked shield_hit weapon_breaks lodged shield_breaks weapon_falls wind disarmed riposte lost extracted stuck readied
			shield_taken shield_dropped aborted retargeted orders.repeat orders.ask orders.reaction check.passed check.failed`),
		rolls: prefixed("ctb", "attack damage breakage reflex strength fall"),
		sums:  prefixed("ctb", "reflex strength fall ctb def ctf mr me imp"),
		terms: prefixed("ctb", `score an ar piq pcs ds dive charge two_weapons fc es pr pn second_pn bn reception length shield_ff
			described ctb bmc def ctf die momentum mr half_mr me ra parry_ra impact shock`),
	}
}
