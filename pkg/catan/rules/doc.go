// Package rules owns the rules of Settlers: Catan without turns, in which teams
// walk the island, harvest it, and carry what they own.
//
// It must not import any other part of Parlor, and knows nothing of Minecraft.
package rules
