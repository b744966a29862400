package match

import "github.com/parlormc/parlor/pkg/catan/rules"

// record notes what the rules say has happened.
func (matchTx) record(rules.News) {}
