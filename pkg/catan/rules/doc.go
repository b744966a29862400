// Package rules owns the rules of Settlers: Catan without turns, in which teams
// walk the island, harvest it, and carry what they own.
//
// A [Match] is the whole state, and its methods are the actions. Time is a
// duration since the match began, and is passed in, as randomness is. An action
// that is refused changes nothing, and its error tells the player why. What an
// action brought about is collected with [Match.News]. The rules don't know where
// anybody stands: the caller sees to it that a settler is at the chest, pile, hex
// or site that an action names.
//
// It must not import any other part of Parlor, and knows nothing of Minecraft.
package rules
