// Package share draws share links.
package share
