package cli

import (
	"cmp"
	"slices"

	"github.com/spf13/pflag"

	"riposte/engine/problem"
	"riposte/storage/store"
)

func setupCheck(c *call, flags *pflag.FlagSet) func() error {
	name := flags.String("campaign", "", c.T("cli.check.campaign"))
	repair := flags.Bool("repair", false, c.T("cli.check.repair"))
	keep := flags.Bool("keep", false, c.T("cli.check.keep"))
	discard := flags.Bool("discard", false, c.T("cli.check.discard"))
	return func() error {
		if *keep && *discard {
			return problem.New("cli.check.both")
		}
		k := checker{call: c, store: store.New(c.options.Data), repair: *repair || *keep || *discard, keep: *keep, discard: *discard}
		if !flags.Changed("campaign") {
			return k.conclude(k.all())
		}
		info, err := k.store.Find(*name)
		if err != nil {
			return err
		}
		return k.conclude(k.campaign(info))
	}
}

type checker struct {
	*call
	store  *store.Store
	repair bool
	// keep and discard overrule what is proposed for edits and conflicted copies.
	keep, discard bool
	// left is the damage that remains.
	left []store.Damage
}

func (k *checker) all() error {
	found := k.store.SettingsDamage()
	if k.repair && slices.ContainsFunc(found, store.Damage.Repairable) {
		settings, _ := k.store.Settings() // Its error is the damage.
		if err := k.store.SaveSettings(settings); err != nil {
			return err
		}
		if err := k.tell(found[0]); err != nil {
			return err
		}
		found = nil
	}
	k.report(found)
	list, err := k.store.Campaigns()
	if err != nil {
		return err
	}
	if len(list) == 0 {
		return k.println(k.T("cli.check.none", k.store.Dir()))
	}
	for _, info := range list {
		if err := k.campaign(info); err != nil {
			return err
		}
	}
	return nil
}

func (k *checker) campaign(info store.Info) error {
	found, err := k.store.Check(info.ID)
	// One repair can bring another version of a fight to light.
	const rounds = 3
	for round := 0; round < rounds && err == nil && k.repair && slices.ContainsFunc(found, store.Damage.Repairable); round++ {
		if err = k.mend(info, found); err == nil {
			found, err = k.store.Check(info.ID)
		}
	}
	if k.report(found); err != nil || len(found) > 0 {
		return err
	}
	return k.println(k.T("cli.check.sound", info.Name))
}

func (k *checker) mend(info store.Info, found []store.Damage) error {
	c, err := k.store.Open(info.ID)
	if err != nil {
		return err
	}
	defer c.Close()
	if k.keep || k.discard {
		for i, d := range found {
			found[i] = d.Choose(k.keep)
		}
	}
	repaired, err := c.RepairAll(found)
	for _, done := range repaired {
		err = cmp.Or(err, k.tell(done))
	}
	return err
}

func (k *checker) tell(done store.Damage) error {
	return k.println(k.T("join.place", done.Path, done.Outcome(k.Printer)))
}

func (k *checker) report(found []store.Damage) {
	for _, d := range found {
		text := k.T("join.place", d.Path, k.Error(d.Cause)) + "\n  " + d.Advice(k.Printer)
		if d.Other != "" {
			flag := "--keep"
			if d.Keeps() {
				flag = "--discard"
			}
			text += "\n  " + k.T("cli.check.or", flag, d.Choose(!d.Keeps()).Advice(k.Printer))
		}
		k.warn(text)
	}
	k.left = append(k.left, found...)
}

func (k *checker) conclude(err error) error {
	if err != nil || len(k.left) == 0 {
		return err
	}
	if slices.ContainsFunc(k.left, store.Damage.Repairable) {
		k.warn(k.T("cli.check.how"))
	}
	return problem.New("cli.check.damaged", len(k.left))
}
