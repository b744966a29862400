package game

// Blob refers to a large value that never changes, such as terrain. A room saves
// the reference, and the value is written once and read only when wanted.
type Blob[T any] string

// Keep stores a value, which must survive encoding/json, for the life of the room.
func Keep[T any](tx Tx, value *T) Blob[T] { return Blob[T](tx.KeepBlob(value)) }

// Get returns the value. Later calls return the same one, so it may cache what
// it works out from itself. If it can't be read, the transaction fails.
func (b Blob[T]) Get(view View) *T { return view.LoadBlob(string(b), new(T)).(*T) }
