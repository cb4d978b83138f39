package main

import "fmt"

type keyCmd struct {
	databaseFlag
}

func (c *keyCmd) Run(e *env) error {
	st, err := c.openStore(e)
	if err != nil {
		return err
	}
	defer st.Close()
	key, err := st.OwnerKey(e.ctx)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(e.stdout, key)
	return err
}
