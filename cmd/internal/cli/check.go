package cli

import (
	"slices"

	"github.com/spf13/pflag"

	"riposte/engine/problem"
	"riposte/storage"
)

func init() {
	register(command{name: "check", setup: func(c *call, flags *pflag.FlagSet) func() error {
		name := flags.String("campaign", "", c.T("cli.check.campaign"))
		repair := flags.Bool("repair", false, c.T("cli.check.repair"))
		return func() error {
			k := checker{call: c, store: storage.New(c.options.Data), repair: *repair}
			if !flags.Changed("campaign") {
				return k.conclude(k.all())
			}
			info, err := k.store.Find(*name)
			if err != nil {
				return err
			}
			return k.conclude(k.campaign(info))
		}
	}})
}

type checker struct {
	*call
	store  *storage.Store
	repair bool
	// left is the damage that remains.
	left []storage.Damage
}

func (k *checker) all() error {
	found := k.store.SettingsDamage()
	if k.repair && slices.ContainsFunc(found, storage.Damage.Repairable) {
		settings, _ := k.store.Settings() // Its error is the damage.
		if err := k.store.SaveSettings(settings); err != nil {
			return err
		}
		if err := k.println(k.T("cli.check.repaired", found[0].Path)); err != nil {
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

func (k *checker) campaign(info storage.Info) error {
	found, err := k.store.Check(info.ID)
	if err == nil && k.repair && slices.ContainsFunc(found, storage.Damage.Repairable) {
		if err = k.mend(info, found); err == nil {
			found, err = k.store.Check(info.ID)
		}
	}
	if k.report(found); err != nil || len(found) > 0 {
		return err
	}
	return k.println(k.T("cli.check.sound", info.Name))
}

func (k *checker) mend(info storage.Info, found []storage.Damage) error {
	c, err := k.store.Open(info.ID)
	if err != nil {
		return err
	}
	defer c.Close()
	for _, d := range found {
		if !d.Repairable() {
			continue
		}
		if err := c.Repair(d); err != nil {
			return err
		}
		if err := k.println(k.T("cli.check.repaired", d.Path)); err != nil {
			return err
		}
	}
	return nil
}

func (k *checker) report(found []storage.Damage) {
	for _, d := range found {
		k.warn(k.T("join.place", d.Path, k.Error(d.Cause)) + "\n  " + d.Advice(k.Printer))
	}
	k.left = append(k.left, found...)
}

func (k *checker) conclude(err error) error {
	if err != nil || len(k.left) == 0 {
		return err
	}
	if slices.ContainsFunc(k.left, storage.Damage.Repairable) {
		k.warn(k.T("cli.check.how"))
	}
	return problem.New("cli.check.damaged", len(k.left))
}
